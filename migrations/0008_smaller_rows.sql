-- The tables that grow fastest say each thing once. A column that ends in _short is what is stored;
-- the generated column beside it reads as it always has. bot/store/shorthand.py writes them.

CREATE TABLE smaller_journal (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    key_short TEXT NOT NULL, -- what follows "cause/memo/source>target", or else all of it
    at REAL NOT NULL,
    cause_short NOT NULL, -- 12 for 'duel 12'
    memo TEXT NOT NULL,
    source_short NOT NULL, -- 3 for 'treasury:3', and -3 for 'escrow:3'
    target_short NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    source_balance INTEGER NOT NULL,
    target_balance INTEGER NOT NULL,
    seal_short NOT NULL, -- bytes, or hex digits
    cause AS (iif(typeof(cause_short) = 'integer', 'duel ' || cause_short, cause_short)),
    source AS (CASE WHEN typeof(source_short) != 'integer' THEN source_short
        WHEN source_short > 0 THEN 'treasury:' || source_short ELSE 'escrow:' || -source_short END),
    target AS (CASE WHEN typeof(target_short) != 'integer' THEN target_short
        WHEN target_short > 0 THEN 'treasury:' || target_short ELSE 'escrow:' || -target_short END),
    key AS (iif(substr(key_short, 1, 1) IN ('', '/'),
        cause || '/' || memo || '/' || source || '>' || target || key_short, key_short)),
    seal AS (iif(typeof(seal_short) = 'blob', lower(hex(seal_short)), seal_short)),
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;

INSERT INTO smaller_journal
SELECT campaign_id, id,
    iif(substr(key || '/', 1, length(usual) + 1) = usual || '/', substr(key, length(usual) + 1), key),
    at, iif(cause = 'duel ' || duel, duel, cause), memo,
    CASE source WHEN 'treasury:' || payer THEN payer WHEN 'escrow:' || payer THEN -payer ELSE source END,
    CASE target WHEN 'treasury:' || payee THEN payee WHEN 'escrow:' || payee THEN -payee ELSE target END,
    amount, source_balance, target_balance, seal
FROM (
    SELECT *, cause || '/' || memo || '/' || source || '>' || target AS usual,
        max(1, CAST(substr(cause, 6) AS INTEGER)) AS duel,
        max(1, CAST(substr(source, instr(source, ':') + 1) AS INTEGER)) AS payer,
        max(1, CAST(substr(target, instr(target, ':') + 1) AS INTEGER)) AS payee
    FROM journal
);
DROP TABLE journal;
ALTER TABLE smaller_journal RENAME TO journal;

CREATE INDEX journal_by_cause ON journal (campaign_id, cause_short, id);
-- Only treasuries have statements.
CREATE INDEX journal_by_source ON journal (campaign_id, source_short, id)
    WHERE source_short + 0 > 0;
CREATE INDEX journal_by_target ON journal (campaign_id, target_short, id)
    WHERE target_short + 0 > 0;
CREATE TRIGGER journal_is_never_edited BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
-- A key that ends in its entry's own number cannot have been used before.
CREATE TRIGGER nothing_is_paid_twice AFTER INSERT ON journal
WHEN NEW.key_short NOT GLOB '/*/' || NEW.id AND EXISTS (
    SELECT 1 FROM journal INDEXED BY journal_by_cause
    WHERE campaign_id = NEW.campaign_id AND cause_short = NEW.cause_short
        AND id != NEW.id AND memo = NEW.memo AND key = NEW.key
)
BEGIN SELECT RAISE(ABORT, 'that has been paid already'); END;

CREATE TABLE smaller_changes (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    cause_short NOT NULL,
    warband_id INTEGER NOT NULL,
    hero_id INTEGER,
    gold INTEGER NOT NULL,
    delta TEXT NOT NULL, -- JSON
    text TEXT NOT NULL,
    on_slip INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    origin TEXT NOT NULL DEFAULT 'other',
    event_kind TEXT,
    event_id INTEGER,
    alters INTEGER NOT NULL DEFAULT 0,
    notable INTEGER NOT NULL DEFAULT 0,
    cause AS (iif(typeof(cause_short) = 'integer', 'duel ' || cause_short, cause_short)),
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
) WITHOUT ROWID;

INSERT INTO smaller_changes
SELECT campaign_id, id, iif(cause = 'duel ' || duel, duel, cause), warband_id, hero_id, gold,
    delta, text, on_slip, undone, origin, event_kind, event_id, alters, notable
FROM (SELECT *, max(1, CAST(substr(cause, 6) AS INTEGER)) AS duel FROM changes);
DROP TABLE changes;
ALTER TABLE smaller_changes RENAME TO changes;

CREATE INDEX changes_by_cause ON changes (campaign_id, cause_short, id);
CREATE INDEX changes_by_hero ON changes (campaign_id, hero_id, id) WHERE hero_id IS NOT NULL;
CREATE INDEX slips ON changes (campaign_id, warband_id, id) WHERE on_slip;
CREATE INDEX alterations ON changes (campaign_id, hero_id, id) WHERE alters AND NOT undone;
CREATE INDEX changes_to_warbands ON changes (campaign_id, warband_id, id)
    WHERE hero_id IS NULL AND NOT gold;
CREATE INDEX notable_changes ON changes (campaign_id, warband_id, id) WHERE notable;

CREATE TABLE smaller_posts (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    notice TEXT, -- JSON
    message_id INTEGER,
    revision INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    courier TEXT NOT NULL,
    retry_at REAL,
    attempts INTEGER NOT NULL,
    told_by REAL NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;

INSERT INTO smaller_posts SELECT * FROM posts;
DROP TABLE posts;
ALTER TABLE smaller_posts RENAME TO posts;

CREATE UNIQUE INDEX cards ON posts (campaign_id, kind, ref) WHERE notice IS NULL;
CREATE INDEX posts_owed ON posts (campaign_id, id) WHERE revision != shown;
CREATE INDEX posts_by_retry ON posts (retry_at) WHERE revision != shown;
CREATE INDEX stale_cards ON posts (campaign_id, message_id) WHERE stale;
