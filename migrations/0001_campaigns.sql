-- Rows are numbered within their campaign, so an id from one club means nothing in another.
-- Times are Unix seconds. Columns marked JSON hold the dataclasses of bot/store/records.py.

CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- One row for each season of a server or a private chat.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY,
    place_id INTEGER NOT NULL,
    in_server INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    settings TEXT NOT NULL, -- JSON
    organiser_id INTEGER,
    ended_at REAL,
    UNIQUE (place_id, season)
);

CREATE TABLE warbands (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    owner_id INTEGER,
    retired INTEGER NOT NULL,
    away INTEGER NOT NULL,
    standing TEXT NOT NULL,
    earlier_scenarios INTEGER NOT NULL,
    wizards INTEGER,
    bets_won INTEGER NOT NULL,
    bets_lost INTEGER NOT NULL,
    bets_net INTEGER NOT NULL,
    former_names TEXT NOT NULL, -- JSON
    last_import TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id)
);
CREATE UNIQUE INDEX one_warband_each ON warbands (campaign_id, owner_id) WHERE NOT retired;

CREATE TABLE heroes (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    hero TEXT NOT NULL, -- JSON
    status TEXT NOT NULL,
    misses INTEGER NOT NULL,
    rest_until REAL NOT NULL,
    captor_id INTEGER,
    taken_in INTEGER,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    former_names TEXT NOT NULL, -- JSON
    corrections TEXT NOT NULL, -- JSON
    stand_in INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
);
CREATE INDEX heroes_by_warband ON heroes (campaign_id, warband_id, id);

CREATE TABLE accounts (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, name)
) WITHOUT ROWID;

CREATE TABLE journal (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    at REAL NOT NULL,
    cause TEXT NOT NULL,
    memo TEXT NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    source_balance INTEGER NOT NULL,
    target_balance INTEGER NOT NULL,
    seal TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, key)
) WITHOUT ROWID;
CREATE INDEX journal_by_cause ON journal (campaign_id, cause, id);
CREATE INDEX journal_by_source ON journal (campaign_id, source, id);
CREATE INDEX journal_by_target ON journal (campaign_id, target, id);
CREATE TRIGGER journal_is_never_edited BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

-- What the bot did to a roster: the player's slip, and what a void undoes.
CREATE TABLE changes (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    cause TEXT NOT NULL,
    warband_id INTEGER NOT NULL,
    hero_id INTEGER,
    gold INTEGER NOT NULL,
    delta TEXT NOT NULL, -- JSON
    text TEXT NOT NULL,
    on_slip INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
);
CREATE INDEX changes_by_cause ON changes (campaign_id, cause, id);
CREATE INDEX changes_by_hero ON changes (campaign_id, hero_id, id);
CREATE INDEX slips ON changes (campaign_id, warband_id, id) WHERE on_slip;

CREATE TABLE log (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    organiser_id INTEGER,
    PRIMARY KEY (campaign_id, id)
) WITHOUT ROWID;

CREATE TABLE duels (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    a_warband INTEGER NOT NULL,
    b_warband INTEGER, -- NULL for the house champion
    a_hero INTEGER NOT NULL,
    b_hero INTEGER,
    terms TEXT NOT NULL, -- JSON
    offer TEXT NOT NULL, -- JSON
    stake INTEGER NOT NULL,
    settings TEXT NOT NULL, -- JSON
    seed TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    open INTEGER GENERATED ALWAYS AS
        (state IN ('offered', 'returned', 'asked', 'recorded', 'betting', 'table')),
    revision INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    reason TEXT NOT NULL,
    due_at REAL NOT NULL,
    accepted_at REAL NOT NULL,
    ready TEXT NOT NULL, -- JSON
    real_dice TEXT NOT NULL, -- JSON
    outlaws TEXT NOT NULL, -- JSON
    report TEXT, -- JSON
    winner INTEGER,
    remark TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, a_warband) REFERENCES warbands,
    FOREIGN KEY (campaign_id, b_warband) REFERENCES warbands
);
CREATE INDEX open_duels ON duels (campaign_id, id) WHERE open;
CREATE INDEX duels_by_challenger ON duels (campaign_id, a_hero, id);
CREATE INDEX duels_by_challenged ON duels (campaign_id, b_hero, id);
CREATE INDEX duels_by_rivals ON duels (campaign_id, a_warband, b_warband, id, winner)
    WHERE state = 'fought' AND NOT practice;

CREATE TABLE bouts (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    outcome TEXT NOT NULL, -- JSON
    nonce TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    news TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, id) REFERENCES duels
);

CREATE TABLE bets (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    duel_id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    paid INTEGER,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, duel_id, warband_id),
    FOREIGN KEY (campaign_id, duel_id) REFERENCES duels,
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
);
CREATE INDEX bets_by_warband ON bets (campaign_id, warband_id, id);
CREATE INDEX open_bets ON bets (campaign_id, id) WHERE paid IS NULL;

CREATE TABLE fears (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    duel_id INTEGER NOT NULL,
    hero_id INTEGER NOT NULL,
    feared_id INTEGER NOT NULL,
    spent_in INTEGER,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, duel_id) REFERENCES duels
);
CREATE INDEX fears_by_battle ON fears (campaign_id, spent_in, id);

CREATE TABLE ransoms (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    hero_id INTEGER NOT NULL,
    proposer_id INTEGER NOT NULL,
    captor_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, hero_id) REFERENCES heroes
);

CREATE TABLE battles (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    reporter_id INTEGER NOT NULL,
    reported_at REAL NOT NULL,
    channel_id INTEGER NOT NULL,
    winner_id INTEGER,
    drawn INTEGER NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    due_at REAL NOT NULL,
    threshold INTEGER NOT NULL,
    duplicate_of INTEGER,
    PRIMARY KEY (campaign_id, id)
);
CREATE INDEX battles_by_state ON battles (campaign_id, state, id);

CREATE TABLE sides (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    battle_id INTEGER NOT NULL,
    warband_id INTEGER NOT NULL,
    conduct TEXT NOT NULL, -- JSON
    standing TEXT NOT NULL,
    seed TEXT NOT NULL,
    carried TEXT NOT NULL, -- JSON
    agreed INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    pay INTEGER NOT NULL,
    earned INTEGER,
    kept INTEGER NOT NULL,
    outlawed_by INTEGER,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, battle_id, warband_id),
    FOREIGN KEY (campaign_id, battle_id) REFERENCES battles,
    FOREIGN KEY (campaign_id, warband_id) REFERENCES warbands
);
CREATE INDEX sides_by_warband ON sides (campaign_id, warband_id, id);

CREATE TABLE verdicts (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    battle_id INTEGER NOT NULL,
    accused_id INTEGER NOT NULL,
    accuser_id INTEGER NOT NULL,
    charge TEXT NOT NULL, -- JSON
    state TEXT NOT NULL,
    dice TEXT NOT NULL, -- JSON
    finding TEXT,
    seed TEXT NOT NULL,
    nonce TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    badge TEXT,
    prices TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, battle_id) REFERENCES battles
);
CREATE INDEX verdicts_by_battle ON verdicts (campaign_id, battle_id, id);
CREATE INDEX verdicts_by_state ON verdicts (campaign_id, state, id);
CREATE UNIQUE INDEX one_verdict_each ON verdicts (campaign_id, battle_id, accused_id)
    WHERE state = 'settled';

CREATE TABLE bounties (
    campaign_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    hunter_id INTEGER NOT NULL,
    outlaw_id INTEGER NOT NULL,
    victim TEXT NOT NULL,
    cost INTEGER,
    captured INTEGER NOT NULL,
    hero_id INTEGER,
    battle_id INTEGER,
    duel_id INTEGER,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    priced_by_outlaw INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id),
    FOREIGN KEY (campaign_id, hunter_id) REFERENCES warbands,
    FOREIGN KEY (campaign_id, outlaw_id) REFERENCES warbands
);
CREATE INDEX bounties_by_outlaw ON bounties (campaign_id, outlaw_id, id);
CREATE INDEX bounties_by_state ON bounties (campaign_id, state, id);

-- A roster that has been read and awaits its owner's word.
CREATE TABLE drafts (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    user_id INTEGER,
    roster TEXT, -- JSON
    fingerprint TEXT NOT NULL,
    same TEXT NOT NULL, -- JSON
    file_wins INTEGER NOT NULL,
    included TEXT NOT NULL, -- JSON
    afresh INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

-- An organiser's void or end of season, previewed; or his spell acting for a player.
CREATE TABLE warrants (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    id INTEGER NOT NULL,
    user_id INTEGER,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    reason TEXT NOT NULL,
    until REAL NOT NULL,
    preview TEXT NOT NULL, -- JSON
    PRIMARY KEY (campaign_id, id)
);
CREATE INDEX warrants_by_user ON warrants (campaign_id, user_id, until);

CREATE TABLE deadlines (
    campaign_id INTEGER NOT NULL REFERENCES campaigns,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (campaign_id, kind, ref)
) WITHOUT ROWID;
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- Cards and notices. One is owed to Discord while its revision is not the one shown.
CREATE TABLE posts (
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
    PRIMARY KEY (campaign_id, id)
);
CREATE UNIQUE INDEX cards ON posts (campaign_id, kind, ref) WHERE notice IS NULL;
CREATE INDEX posts_owed ON posts (campaign_id, id) WHERE revision != shown;
CREATE INDEX posts_by_retry ON posts (retry_at) WHERE revision != shown;
