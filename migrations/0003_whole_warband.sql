-- A henchman group is a row of heroes that has a count.
ALTER TABLE heroes ADD COLUMN count INTEGER;
ALTER TABLE heroes ADD COLUMN raised TEXT NOT NULL DEFAULT '[]';
ALTER TABLE heroes ADD COLUMN skill_lists TEXT NOT NULL DEFAULT '[]';
ALTER TABLE heroes ADD COLUMN advances_owed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE heroes ADD COLUMN upkeep INTEGER;

ALTER TABLE warbands ADD COLUMN lives_here INTEGER NOT NULL DEFAULT 0;
ALTER TABLE warbands ADD COLUMN shards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE warbands ADD COLUMN stash TEXT NOT NULL DEFAULT '[]';
ALTER TABLE warbands ADD COLUMN in_file TEXT NOT NULL DEFAULT '{}';

ALTER TABLE drafts ADD COLUMN as_read TEXT NOT NULL DEFAULT '{}';
ALTER TABLE drafts ADD COLUMN yielded TEXT NOT NULL DEFAULT '[]';
ALTER TABLE drafts ADD COLUMN lives_here INTEGER NOT NULL DEFAULT 0;
ALTER TABLE drafts ADD COLUMN muster TEXT; -- JSON

ALTER TABLE verdicts ADD COLUMN remark TEXT NOT NULL DEFAULT '';

-- What players did to their rosters. A run of them shares one public line.
CREATE TABLE edits (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    run_id INTEGER NOT NULL,
    at REAL NOT NULL,
    by_hand INTEGER NOT NULL,
    text TEXT NOT NULL,
    undone INTEGER NOT NULL,
    steps TEXT NOT NULL, -- JSON
    before TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;
CREATE INDEX edits_by_warband ON edits (campaign_id, warband_id, id);
CREATE INDEX edits_by_run ON edits (campaign_id, run_id, id);

-- The other reading of something that a player did, on offer as a button.
CREATE TABLE mends (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    about TEXT NOT NULL,
    text TEXT NOT NULL,
    gold INTEGER NOT NULL,
    deltas TEXT NOT NULL, -- JSON
    slip TEXT NOT NULL, -- JSON
    on_offer INTEGER NOT NULL,
    basis TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;
CREATE INDEX mends_on_offer ON mends (campaign_id, id) WHERE on_offer;

-- Where the books stood at each warband's last import. The id is the warband's.
CREATE TABLE last_imports (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    next_edit INTEGER NOT NULL,
    next_entry INTEGER NOT NULL,
    next_battle INTEGER NOT NULL,
    next_change INTEGER NOT NULL,
    drift TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, id) REFERENCES warbands
) WITHOUT ROWID;
