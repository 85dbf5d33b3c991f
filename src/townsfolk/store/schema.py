"""The tables of a run file. Times are game seconds. Rows are added, and only `meta` is ever changed."""

APPLICATION_ID = 0x54464C4B  # "TFLK"

SCRIPTS = {
    3: """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    -- Every version of every record: of minds, bodies, objects and conversations.
    CREATE TABLE state (
        owner TEXT, kind TEXT, key TEXT, time INTEGER, value TEXT NOT NULL,
        PRIMARY KEY (owner, kind, key, time)
    ) WITHOUT ROWID;
    CREATE TABLE memories (
        resident TEXT, id INTEGER, time INTEGER NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL,
        importance INTEGER NOT NULL, rated_by TEXT NOT NULL,
        source TEXT NOT NULL, source_id TEXT NOT NULL, evidence TEXT NOT NULL,
        PRIMARY KEY (resident, id)
    ) WITHOUT ROWID;
    CREATE TABLE accesses (
        resident TEXT, time INTEGER, thought TEXT, memories TEXT NOT NULL,
        PRIMARY KEY (resident, time, thought)
    ) WITHOUT ROWID;
    CREATE TABLE actions (
        resident TEXT, time INTEGER, until INTEGER NOT NULL, text TEXT NOT NULL, place TEXT, object TEXT,
        emoji TEXT NOT NULL, decided_by TEXT NOT NULL, thought TEXT NOT NULL,
        PRIMARY KEY (resident, time)
    ) WITHOUT ROWID;
    CREATE TABLE utterances (
        conversation INTEGER, turn INTEGER, time INTEGER NOT NULL, resident TEXT NOT NULL, addressee TEXT NOT NULL,
        text TEXT NOT NULL, heard_by TEXT NOT NULL, place TEXT, thought TEXT NOT NULL,
        PRIMARY KEY (conversation, turn)
    ) WITHOUT ROWID;
    CREATE TABLE decisions (
        resident TEXT, thought TEXT, number INTEGER, time INTEGER NOT NULL, subject TEXT NOT NULL,
        choice TEXT NOT NULL, decided_by TEXT NOT NULL, grounds TEXT NOT NULL,
        recalled TEXT NOT NULL, calls TEXT NOT NULL,
        PRIMARY KEY (resident, thought, number)
    ) WITHOUT ROWID;
    CREATE TABLE inputs (
        id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind TEXT NOT NULL, target TEXT NOT NULL,
        text TEXT NOT NULL, origin TEXT NOT NULL, ticket TEXT UNIQUE
    );

    -- A thought is pending from its start until it is due.
    CREATE TABLE thoughts (
        due INTEGER, resident TEXT, id TEXT, kind TEXT NOT NULL, subject TEXT NOT NULL, start INTEGER NOT NULL,
        arguments TEXT NOT NULL,
        PRIMARY KEY (due, resident, id)
    ) WITHOUT ROWID;
    CREATE TABLE calls (
        resident TEXT NOT NULL, thought TEXT NOT NULL, number INTEGER NOT NULL, reask INTEGER NOT NULL,
        time INTEGER NOT NULL, purpose TEXT NOT NULL, model TEXT NOT NULL, fingerprint TEXT NOT NULL,
        prompt BLOB NOT NULL, answer TEXT NOT NULL, verdict TEXT NOT NULL, fault TEXT NOT NULL,
        tokens_in INTEGER NOT NULL, tokens_cached INTEGER NOT NULL, tokens_out INTEGER NOT NULL,
        cost REAL, seconds REAL NOT NULL
    );
    CREATE INDEX calls_by_id ON calls (resident, thought, number, reask);
    CREATE TABLE vectors (key BLOB UNIQUE NOT NULL, vector BLOB NOT NULL);

    CREATE TABLE interviews (
        time INTEGER NOT NULL, resident TEXT NOT NULL, role TEXT, question TEXT NOT NULL, answer TEXT,
        model TEXT NOT NULL, calls TEXT NOT NULL
    );

    -- Answers that a fork's parent got after the fork's moment. One that is asked for again becomes a call.
    CREATE TABLE inherited (
        resident TEXT, thought TEXT, number INTEGER, reask INTEGER, fingerprint TEXT, model TEXT,
        prompt BLOB NOT NULL, answer TEXT NOT NULL,
        tokens_in INTEGER NOT NULL, tokens_cached INTEGER NOT NULL, tokens_out INTEGER NOT NULL, cost REAL,
        UNIQUE (resident, thought, number, reask, fingerprint, model)
    );
    -- A value in `state`, a thought's arguments or a prompt may be packed with one of these.
    CREATE TABLE dictionaries (id INTEGER PRIMARY KEY, name TEXT NOT NULL, content BLOB NOT NULL);
    """,
    # `local` was the model that is now `local:medium`.
    4: """
    UPDATE calls SET model = 'local:medium' WHERE model = 'local';
    UPDATE inherited SET model = 'local:medium' WHERE model = 'local';
    UPDATE interviews SET model = 'local:medium' WHERE model = 'local';
    UPDATE meta SET value = replace(value, '"local"', '"local:medium"') WHERE key IN ('model', 'model_for', 'history');
    """,
    5: """
    ALTER TABLE memories ADD COLUMN speaker TEXT NOT NULL DEFAULT '';
    ALTER TABLE memories ADD COLUMN act TEXT NOT NULL DEFAULT '';
    ALTER TABLE utterances ADD COLUMN act TEXT NOT NULL DEFAULT '';
    ALTER TABLE decisions ADD COLUMN kind TEXT NOT NULL DEFAULT '';
    ALTER TABLE decisions ADD COLUMN options TEXT NOT NULL DEFAULT '';
    ALTER TABLE decisions ADD COLUMN odds TEXT NOT NULL DEFAULT '';

    CREATE TEMP TABLE speakers (id TEXT UNIQUE, name TEXT);
    INSERT OR IGNORE INTO speakers
        SELECT json_extract(one.value, '$.id'), json_extract(one.value, '$.name')
        FROM meta, json_each(meta.value, '$.residents') AS one WHERE meta.key = 'scenario';
    INSERT INTO speakers SELECT DISTINCT NULL, text FROM inputs WHERE kind = 'visit';
    -- A post is in no plain table, and a visitor's id is in none beside their name. But the memory opens with the name.
    UPDATE memories SET speaker = coalesce(
        (
            SELECT name FROM utterances JOIN speakers ON speakers.id = utterances.resident
            WHERE source = 'utterance' AND conversation = CAST(source_id AS INTEGER)
            AND turn = CAST(substr(source_id, instr(source_id, '/') + 1) AS INTEGER)
        ),
        (SELECT name FROM speakers WHERE instr(memories.text, name) = 1 ORDER BY length(name) DESC),
        ''
    ) WHERE kind = 'speech' AND source IN ('utterance', 'post');
    DROP TABLE temp.speakers;
    """,
}
"""Each brings a file up to the format that is its key. Files are checked against them: never edit one."""

FORMAT = max(SCRIPTS)
