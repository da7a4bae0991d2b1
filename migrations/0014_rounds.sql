-- A round of the league. The newest may be a draw that is not yet posted.
CREATE TABLE rounds (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    tables TEXT NOT NULL, -- JSON
    dates TEXT NOT NULL, -- JSON
    scenario TEXT NOT NULL,
    reason TEXT NOT NULL,
    revision INTEGER NOT NULL,
    posted INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;

ALTER TABLE fixtures ADD COLUMN round_id INTEGER;
ALTER TABLE fixtures ADD COLUMN priced TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE fixtures ADD COLUMN bet_times TEXT NOT NULL DEFAULT '{}'; -- JSON
-- A bye can now bring points and gold, so it stands until it is voided.
UPDATE fixtures SET state = 'settled' WHERE json_array_length(warbands) = 1;

CREATE TABLE catch_ups (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    gold INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    log_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;
