-- A duel is fought under the rules that it was accepted under.
UPDATE duels SET terms = json_set(terms, '$.a.rules_version', 1, '$.b.rules_version', 1)
    WHERE accepted_at;
-- An open offer will be accepted under the new rules, so its card needs the new odds.
UPDATE posts SET revision = revision + 1, courier = '', retry_at = 0
    WHERE kind = 'duel' AND notice IS NULL AND revision = shown AND (campaign_id, ref) IN (
        SELECT campaign_id, duels.id FROM duels JOIN campaigns ON campaigns.id = campaign_id
        WHERE open AND NOT accepted_at AND in_server
    );

-- A change names its cause in columns of its own. The text is only for reading.
ALTER TABLE changes ADD COLUMN origin TEXT NOT NULL DEFAULT 'other';
ALTER TABLE changes ADD COLUMN event_kind TEXT;
ALTER TABLE changes ADD COLUMN event_id INTEGER;
ALTER TABLE changes ADD COLUMN alters INTEGER NOT NULL DEFAULT 0;
UPDATE changes SET origin = 'void' WHERE cause LIKE 'voided %';
UPDATE changes SET origin = 'organiser' WHERE cause = 'the organiser';
UPDATE changes SET
    origin = 'event',
    event_kind = substr(cause, 1, instr(cause, ' ') - 1),
    event_id = CAST(substr(cause, instr(cause, ' ') + 1) AS INTEGER)
    WHERE substr(cause, 1, instr(cause, ' ') - 1) IN ('duel', 'battle', 'verdict', 'bounty');
UPDATE changes SET alters = 1 WHERE hero_id IS NOT NULL AND (
    json_array_length(delta, '$.gained') OR json_array_length(delta, '$.lost')
    OR EXISTS (SELECT 1 FROM json_each(delta, '$.swaps') WHERE key IN ('status', 'leader'))
    OR EXISTS (SELECT 1 FROM json_each(delta, '$.counts')
        WHERE key IN ('M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld', 'misses'))
);
CREATE INDEX alterations ON changes (campaign_id, hero_id, id) WHERE alters AND NOT undone;
CREATE INDEX changes_to_warbands ON changes (campaign_id, warband_id, id)
    WHERE hero_id IS NULL AND NOT gold;

-- Rows are hidden and never deleted, so that no id is used twice.
ALTER TABLE heroes ADD COLUMN enlisted INTEGER NOT NULL DEFAULT 1;
ALTER TABLE fears ADD COLUMN lifted INTEGER NOT NULL DEFAULT 0;
UPDATE bounties SET hero_id = NULL
    WHERE (campaign_id, hero_id) NOT IN (SELECT campaign_id, id FROM heroes);
UPDATE sides SET carried = json_set(carried, '$.fears', json((
    SELECT json_group_array(value) FROM json_each(carried, '$.fears')
    WHERE (sides.campaign_id, value) IN (SELECT campaign_id, id FROM fears)
)));
