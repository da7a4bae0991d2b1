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

-- An event cannot be voided while one that relied on it stands, unless that goes with it.
CREATE TABLE reliances (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    on_kind TEXT NOT NULL,
    on_ref INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    goes_with INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, on_kind, on_ref, kind, ref)
) WITHOUT ROWID;

-- Format 1 noted none, so they are worked out once from what it did store.
INSERT INTO reliances SELECT campaign_id, 'duel', duel_id, 'bounty', id, 1
    FROM bounties WHERE duel_id IS NOT NULL;
INSERT INTO reliances SELECT campaign_id, 'battle', battle_id, 'bounty', id, 0
    FROM bounties WHERE battle_id IS NOT NULL;
INSERT INTO reliances SELECT campaign_id, 'battle', battle_id, 'verdict', id, 0
    FROM verdicts WHERE state = 'settled';
CREATE TEMP TABLE began AS SELECT campaign_id, cause, min(id) AS id FROM changes GROUP BY 1, 2;
CREATE INDEX temp.began_by_cause ON began (campaign_id, cause);
-- Later events of a hero whom an earlier one altered.
INSERT OR IGNORE INTO reliances
    SELECT a.campaign_id, a.event_kind, a.event_id, b.event_kind, b.event_id, 0
    FROM changes a
    JOIN changes b ON b.campaign_id = a.campaign_id AND b.hero_id = a.hero_id AND b.id > a.id
    JOIN began first ON first.campaign_id = a.campaign_id AND first.cause = a.cause
    JOIN began second ON second.campaign_id = b.campaign_id AND second.cause = b.cause
    WHERE a.alters AND NOT a.undone AND NOT b.undone
        AND a.origin = 'event' AND b.origin = 'event' AND second.id > first.id;
INSERT OR IGNORE INTO reliances
    SELECT c.campaign_id, event_kind, event_id, 'duel', d.id, 0
    FROM duels d JOIN changes c ON c.campaign_id = d.campaign_id AND hero_id IN (a_hero, b_hero)
    WHERE d.state IN ('betting', 'table') AND NOT practice
        AND alters AND NOT undone AND origin = 'event';
-- Battles fought, and bounties earned in duels, under the standing that a verdict gave.
INSERT OR IGNORE INTO reliances
    SELECT v.campaign_id, 'verdict', v.id, 'battle', s.battle_id, 0
    FROM verdicts v JOIN sides s ON s.campaign_id = v.campaign_id AND s.warband_id = accused_id
    WHERE v.state = 'settled' AND s.battle_id > v.battle_id AND (
        (finding = 'outlawed' AND s.standing = 'outlaw')
        OR (badge = 'settled' AND s.standing = 'watchmen')
    );
INSERT OR IGNORE INTO reliances
    SELECT v.campaign_id, 'verdict', v.id, 'bounty', b.id, 0
    FROM verdicts v JOIN bounties b ON b.campaign_id = v.campaign_id AND outlaw_id = accused_id
    JOIN began given ON given.campaign_id = v.campaign_id AND given.cause = 'verdict ' || v.id
    JOIN began fought ON fought.campaign_id = v.campaign_id AND fought.cause = 'duel ' || duel_id
    WHERE v.state = 'settled' AND finding = 'outlawed' AND fought.id > given.id;
DROP TABLE began;
-- Earlier battles without which a verdict's modifiers would differ.
WITH fought AS (
    SELECT campaign_id, warband_id, battle_id,
        (SELECT max(value) FROM json_each(conduct)) > 0 AS blamed
    FROM sides WHERE counts
)
INSERT OR IGNORE INTO reliances
    SELECT v.campaign_id, 'battle', f.battle_id, 'verdict', v.id, 0
    FROM verdicts v JOIN fought f ON f.campaign_id = v.campaign_id AND f.warband_id = accused_id
    WHERE v.state = 'settled' AND f.battle_id < v.battle_id AND (
        json_extract(charge, '$.scenarios') IN (5, 10)
        OR (f.blamed AND json_extract(charge, '$.scenarios') < 5 AND 1 = (
            SELECT sum(blamed) FROM fought o WHERE o.campaign_id = v.campaign_id
                AND o.warband_id = accused_id AND o.battle_id <= v.battle_id
        ))
    );

CREATE INDEX captives ON heroes (campaign_id, id) WHERE status = 'captive';
CREATE INDEX badges_on_offer ON verdicts (campaign_id, id)
    WHERE badge = 'pending' AND state = 'settled';

-- Whose word a report, roll, claim or offer awaits, and who has disputed it.
CREATE TABLE agreements (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    opener_id INTEGER NOT NULL,
    awaited TEXT NOT NULL, -- JSON
    due_at REAL NOT NULL,
    disputer_id INTEGER,
    reason TEXT NOT NULL DEFAULT '',
    withdrawn INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, kind, ref)
) WITHOUT ROWID;
ALTER TABLE verdicts ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE duels ADD COLUMN quitting TEXT NOT NULL DEFAULT '[]';
WITH waiting (campaign_id, kind, ref, opener_id, awaited) AS (
    SELECT campaign_id, 'battle', id, reporter_id, (
        SELECT json_group_array(warband_id) FROM sides
        WHERE campaign_id = battles.campaign_id AND battle_id = battles.id AND NOT agreed
    ) FROM battles WHERE state IN ('pending', 'referred')
    UNION ALL SELECT campaign_id, 'verdict', id, accused_id, json_array(accuser_id)
        FROM verdicts WHERE state IN ('pending', 'referred')
    UNION ALL SELECT campaign_id, 'bounty', id, hunter_id,
        json_array(CASE WHEN priced_by_outlaw THEN hunter_id ELSE outlaw_id END)
        FROM bounties WHERE state IN ('pending', 'referred')
    UNION ALL SELECT campaign_id, 'duel', id,
        CASE WHEN json_extract(report, '$.side') THEN b_warband ELSE a_warband END,
        json_array(CASE WHEN json_extract(report, '$.side') THEN a_warband ELSE b_warband END)
        FROM duels WHERE open AND report IS NOT NULL
    UNION ALL SELECT r.campaign_id, 'ransom', r.id, proposer_id,
        json_array(CASE WHEN proposer_id = r.captor_id THEN warband_id ELSE r.captor_id END)
        FROM ransoms r JOIN heroes h ON h.campaign_id = r.campaign_id AND h.id = hero_id
        WHERE state = 'pending'
)
INSERT INTO agreements (campaign_id, id, kind, ref, opener_id, awaited, due_at)
    SELECT campaign_id, row_number() OVER (PARTITION BY campaign_id), kind, ref, opener_id, awaited,
        coalesce(due_at, 0)
    FROM waiting LEFT JOIN deadlines USING (campaign_id, kind, ref);
-- Format 1 let these wait for ever. A deadline of 0 starts their clocks when the bot next runs.
ALTER TABLE verdicts ADD COLUMN badge_until REAL NOT NULL DEFAULT 0;
UPDATE duels SET due_at = 0 WHERE state = 'table';
-- A dispute left the report's own deadline behind, which is not when it lapses.
UPDATE agreements SET due_at = 0 WHERE (campaign_id, kind, ref) IN (
    SELECT campaign_id, 'battle', id FROM battles WHERE state = 'referred'
    UNION ALL SELECT campaign_id, 'bounty', id FROM bounties WHERE state = 'referred'
    UNION ALL SELECT campaign_id, 'verdict', id FROM verdicts WHERE state = 'referred'
);
DELETE FROM deadlines WHERE (campaign_id, kind, ref) IN (
    SELECT campaign_id, kind, ref FROM agreements WHERE NOT due_at
);
INSERT OR IGNORE INTO deadlines
    SELECT campaign_id, kind, ref, 0 FROM (
        SELECT campaign_id, kind, ref FROM agreements
        UNION ALL SELECT campaign_id, 'duel', id FROM duels WHERE state = 'table'
    ) JOIN campaigns ON campaigns.id = campaign_id WHERE ended_at IS NULL;
INSERT OR REPLACE INTO deadlines
    SELECT campaign_id, 'verdict', v.id, 0 FROM verdicts v JOIN campaigns c ON c.id = campaign_id
    WHERE badge = 'pending' AND state = 'settled' AND ended_at IS NULL;

-- Whom to call for a dispute. Discord does not tell the bot who has Manage Server.
CREATE TABLE organisers (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) WITHOUT ROWID;
INSERT INTO organisers
    SELECT DISTINCT campaign_id, organiser_id FROM log WHERE organiser_id IS NOT NULL;

-- What was so when a battle was reported or a challenge made, whatever is edited afterwards.
ALTER TABLE sides ADD COLUMN earlier_scenarios INTEGER NOT NULL DEFAULT 0;
UPDATE sides SET earlier_scenarios = (
    SELECT w.earlier_scenarios FROM warbands w
    WHERE w.campaign_id = sides.campaign_id AND w.id = warband_id
);
UPDATE duels SET outlaws = (
    SELECT json_group_array(w.id = duels.b_warband) FROM warbands w
    WHERE w.campaign_id = duels.campaign_id AND w.id IN (duels.a_warband, duels.b_warband)
        AND w.standing = 'outlaw'
) WHERE state = 'recorded';
ALTER TABLE duels ADD COLUMN prices TEXT NOT NULL DEFAULT '[0,0]';
ALTER TABLE duels ADD COLUMN allowed TEXT; -- JSON
ALTER TABLE duels ADD COLUMN terms_refused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bounties ADD COLUMN unpriced TEXT NOT NULL DEFAULT '[]';

-- The log keeps an organiser's mark when his id is erased, and names both players in a handover.
ALTER TABLE log ADD COLUMN by_organiser INTEGER NOT NULL DEFAULT 0;
ALTER TABLE log ADD COLUMN from_id INTEGER;
ALTER TABLE log ADD COLUMN to_id INTEGER;
UPDATE log SET by_organiser = 1 WHERE organiser_id IS NOT NULL OR (campaign_id, id) IN (
    SELECT campaign_id, json_extract(notice, '$.log_id') FROM posts
);
ALTER TABLE warrants ADD COLUMN end_told INTEGER NOT NULL DEFAULT 1;
ALTER TABLE warbands ADD COLUMN leaver_mark TEXT NOT NULL DEFAULT '';
