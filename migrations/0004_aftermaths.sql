ALTER TABLE heroes ADD COLUMN advance_dice TEXT NOT NULL DEFAULT '[]';
ALTER TABLE heroes ADD COLUMN taken_after INTEGER;
ALTER TABLE warbands ADD COLUMN lingering TEXT NOT NULL DEFAULT '[]';
ALTER TABLE warbands ADD COLUMN carried_from TEXT NOT NULL DEFAULT '';
ALTER TABLE edits ADD COLUMN veteran_xp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bounties ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
ALTER TABLE verdicts ADD COLUMN sealed_charge TEXT; -- JSON

-- One warband's way through the sequence after a battle, or through advances alone.
CREATE TABLE aftermaths (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    battle_id INTEGER,
    seed TEXT NOT NULL,
    state TEXT NOT NULL,
    answers TEXT NOT NULL, -- JSON
    passed TEXT NOT NULL, -- JSON
    throws TEXT NOT NULL, -- JSON
    table_dice INTEGER NOT NULL,
    result TEXT, -- JSON
    correcting INTEGER NOT NULL,
    artefacts TEXT NOT NULL, -- JSON
    searches TEXT NOT NULL, -- JSON
    trades TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;
CREATE INDEX aftermaths_by_warband ON aftermaths (campaign_id, warband_id, id);
CREATE INDEX aftermaths_by_battle ON aftermaths (campaign_id, battle_id, id);
CREATE INDEX aftermaths_open ON aftermaths (campaign_id, id) WHERE state = 'pending';
CREATE INDEX aftermaths_with_artefacts ON aftermaths (campaign_id, id) WHERE artefacts != '[]';

-- A change to a confirmed report, which its players must agree to.
CREATE TABLE amendments (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    battle_id INTEGER NOT NULL,
    winner_id INTEGER,
    drawn INTEGER NOT NULL,
    conduct TEXT NOT NULL, -- JSON
    words TEXT NOT NULL, -- JSON
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, battle_id) REFERENCES battles
) WITHOUT ROWID;
CREATE INDEX amendments_open ON amendments (campaign_id, id) WHERE state IN ('pending', 'referred');
