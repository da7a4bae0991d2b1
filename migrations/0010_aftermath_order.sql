-- The rules that an aftermath is played under, and the order in which a warband finished its own.
ALTER TABLE aftermaths ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 2;
ALTER TABLE aftermaths ADD COLUMN finish_order INTEGER NOT NULL DEFAULT 0;
UPDATE aftermaths SET finish_order = CAST(1000 * json_extract(result, '$.at') AS INTEGER)
WHERE result IS NOT NULL;

CREATE INDEX aftermaths_finished ON aftermaths (campaign_id, warband_id, finish_order, id)
WHERE state = 'settled';
CREATE INDEX aftermaths_in_correction ON aftermaths (campaign_id, id) WHERE correcting;
