ALTER TABLE duels ADD COLUMN fought_at REAL NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN honour TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE duels ADD COLUMN title_bout INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN title_from INTEGER;
ALTER TABLE duels ADD COLUMN trial TEXT; -- JSON
UPDATE duels SET fought_at = accepted_at WHERE state = 'fought';
CREATE INDEX duels_by_day ON duels (campaign_id, fought_at) WHERE state = 'fought' AND NOT practice;
CREATE INDEX accepted_duels ON duels (campaign_id, id) WHERE state IN ('betting', 'table');
CREATE INDEX title_bouts ON duels (campaign_id, title_bout) WHERE title_bout > 0;
CREATE INDEX trials ON duels (campaign_id, a_warband, id) WHERE trial IS NOT NULL;

-- An open challenge comes due a third of its time early, for its reminder.
UPDATE deadlines SET due_at = due_at - 1200 * (
    SELECT json_extract(settings, '$.expiry_hours') FROM duels
    WHERE duels.campaign_id = deadlines.campaign_id AND duels.id = ref
) WHERE kind = 'duel' AND (campaign_id, ref) IN (
    SELECT campaign_id, id FROM duels WHERE state = 'offered' AND NOT practice
);
-- So does a captive's release, whose reminder goes by the negative of his number.
INSERT INTO deadlines
SELECT campaign_id, kind, -ref, due_at - 14 * 86400 / 3 FROM deadlines WHERE kind = 'captive';
CREATE INDEX deadlines_in_order ON deadlines (campaign_id, due_at);

ALTER TABLE heroes ADD COLUMN earned_after INTEGER;
ALTER TABLE heroes ADD COLUMN died_at REAL NOT NULL DEFAULT 0;
ALTER TABLE bouts ADD COLUMN flavour TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE verdicts ADD COLUMN flavour TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE aftermaths ADD COLUMN flavour TEXT NOT NULL DEFAULT '[]'; -- JSON

ALTER TABLE posts ADD COLUMN told_by REAL NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN stale INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stale_cards ON posts (campaign_id, message_id) WHERE stale;

-- The lines of flavour that a server or chat has heard lately, whatever the season.
CREATE TABLE lines_heard (place_id INTEGER PRIMARY KEY, lines TEXT NOT NULL); -- JSON

CREATE TABLE fines (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;
