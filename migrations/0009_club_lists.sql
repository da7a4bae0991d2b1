-- A club's own prices and warband lists.
ALTER TABLE campaigns ADD COLUMN prices TEXT NOT NULL DEFAULT '{}';
ALTER TABLE campaigns ADD COLUMN lists_stamp TEXT NOT NULL DEFAULT '';

CREATE TABLE club_lists (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, key)
);
