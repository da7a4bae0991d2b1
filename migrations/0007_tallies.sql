-- So that neither the league table nor a void reads a whole history.

ALTER TABLE changes ADD COLUMN notable INTEGER NOT NULL DEFAULT 0;
UPDATE changes SET notable = 1 WHERE event_kind = 'aftermath'
    OR json_extract(delta, '$.stated') OR json_extract(delta, '$.swaps') != '{}';
CREATE INDEX notable_changes ON changes (campaign_id, warband_id, id) WHERE notable;

-- Each warband's confirmed battles. The triggers below keep it true.
CREATE TABLE tallies (
    campaign_id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    blamed INTEGER NOT NULL, -- those in which its conduct was not blameless
    PRIMARY KEY (campaign_id, warband_id)
) WITHOUT ROWID;

CREATE VIEW tallies_afresh AS
SELECT sides.campaign_id, warband_id, total(counts) AS played,
    total(counts AND winner_id = warband_id) AS won, total(counts AND drawn) AS drawn,
    total(counts AND winner_id != warband_id) AS lost,
    total(counts AND (conduct GLOB '*true*' OR conduct GLOB '*[1-9]*')) AS blamed
FROM sides CROSS JOIN battles ON battles.campaign_id = sides.campaign_id AND battles.id = battle_id
GROUP BY sides.campaign_id, warband_id;

INSERT INTO tallies SELECT * FROM tallies_afresh;

CREATE TRIGGER a_side_is_tallied AFTER UPDATE OF counts, conduct ON sides
WHEN OLD.counts OR NEW.counts
BEGIN
    INSERT OR REPLACE INTO tallies SELECT * FROM tallies_afresh
    WHERE campaign_id = NEW.campaign_id AND warband_id = NEW.warband_id;
END;

CREATE TRIGGER an_amended_result_is_tallied AFTER UPDATE OF winner_id, drawn ON battles
BEGIN
    UPDATE sides SET counts = counts WHERE campaign_id = NEW.campaign_id AND battle_id = NEW.id;
END;
