-- One player's request to call something off or withdraw it, which a second must agree to.
CREATE TABLE requests (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    ask TEXT NOT NULL,
    words TEXT NOT NULL,
    asker_id INTEGER NOT NULL,
    seconders TEXT NOT NULL, -- JSON
    state TEXT NOT NULL,
    remark TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;
CREATE INDEX requests_open ON requests (campaign_id, id) WHERE state = 'pending';

ALTER TABLE wagers ADD COLUMN contested INTEGER NOT NULL DEFAULT 0;
