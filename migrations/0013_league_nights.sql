-- A report says more than who won: the scenario, an ally who shares the win, or a walkover.
ALTER TABLE battles ADD COLUMN scenario TEXT NOT NULL DEFAULT '';
ALTER TABLE battles ADD COLUMN ally_id INTEGER;
ALTER TABLE battles ADD COLUMN walkover INTEGER NOT NULL DEFAULT 0;
ALTER TABLE amendments ADD COLUMN particulars TEXT; -- JSON
CREATE INDEX walkovers ON battles (campaign_id, id) WHERE walkover AND state = 'settled';

UPDATE battles SET scenario = coalesce((
    SELECT scenario FROM fixtures
    WHERE fixtures.campaign_id = battles.campaign_id AND battle_id = battles.id
), '');

-- As before, but an ally is a winner. The sides of a walkover do not count, and are not in it.
DROP VIEW tallies_afresh;
CREATE VIEW tallies_afresh AS
SELECT sides.campaign_id, warband_id, total(counts) AS played,
    total(counts AND (winner_id = warband_id OR ally_id IS warband_id)) AS won,
    total(counts AND drawn) AS drawn,
    total(counts AND winner_id != warband_id AND ally_id IS NOT warband_id) AS lost,
    total(counts AND (conduct GLOB '*true*' OR conduct GLOB '*[1-9]*')) AS blamed
FROM sides CROSS JOIN battles ON battles.campaign_id = sides.campaign_id AND battles.id = battle_id
GROUP BY sides.campaign_id, warband_id;

CREATE TRIGGER an_amended_ally_is_tallied AFTER UPDATE OF ally_id ON battles
BEGIN
    UPDATE sides SET counts = counts WHERE campaign_id = NEW.campaign_id AND battle_id = NEW.id;
END;
