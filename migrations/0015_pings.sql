-- A ping that only points at a card is deleted later. Those already posted are left as they are.
ALTER TABLE posts ADD COLUMN lifetime TEXT NOT NULL DEFAULT '';
CREATE INDEX pings_standing ON posts (campaign_id, kind, ref) WHERE lifetime = 'brief';
