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

-- Until now a second claim showed only in this: the first claimant was no longer its opener.
UPDATE wagers SET contested = 1 WHERE claim = 'referred' AND EXISTS (
    SELECT 1 FROM agreements
    WHERE agreements.campaign_id = wagers.campaign_id AND kind = 'wager' AND ref = wagers.id
        AND opener_id = 0
);
