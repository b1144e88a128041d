CREATE TABLE public.entrants (
    player_id text NOT NULL,
    tournament_number bigint NOT NULL
);
CREATE TABLE public.event_topics (
    topic text NOT NULL,
    number bigint NOT NULL
);
CREATE TABLE public.events (
    number bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE public.games (
    number bigint NOT NULL,
    id text NOT NULL,
    format_version integer NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    creator_id text,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    private boolean NOT NULL,
    rated boolean NOT NULL,
    lives integer NOT NULL,
    allow_bust boolean NOT NULL,
    floor_at_zero boolean NOT NULL,
    redeal boolean NOT NULL,
    seed text NOT NULL,
    seed_given boolean NOT NULL,
    first_seat integer,
    turn_seconds integer,
    match_key text,
    turn_player_id text,
    turn_since timestamp with time zone,
    deadline timestamp with time zone,
    timeouts text NOT NULL,
    seating text NOT NULL,
    snapshot text,
    end_reason text,
    tournament_id text,
    rematch_id text,
    kept text,
    ratings text,
    counted boolean,
    away text,
    seats_since text
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL,
    back_at timestamp with time zone
);
CREATE TABLE public.invitations (
    id text NOT NULL,
    player_id text NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.leases (
    id text NOT NULL,
    player_id text NOT NULL,
    until timestamp with time zone NOT NULL,
    lapsed boolean NOT NULL
);
CREATE TABLE public.meetings (
    player_id text NOT NULL,
    opponent_id text NOT NULL,
    private boolean NOT NULL,
    games integer NOT NULL,
    outlasted integer NOT NULL
);
CREATE TABLE public.moves (
    game_number bigint NOT NULL,
    step integer NOT NULL,
    round integer NOT NULL,
    seat integer NOT NULL,
    action text NOT NULL,
    card text,
    target integer,
    draw boolean,
    total integer NOT NULL,
    loser integer,
    auto boolean NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.name_parts (
    part text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL,
    plain text COLLATE pg_catalog."C"
);
CREATE TABLE public.neu_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.notices (
    number bigint NOT NULL,
    payload text NOT NULL
);
CREATE SEQUENCE public.notices_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.notices_number_seq OWNED BY public.notices.number;
CREATE TABLE public.outbox (
    number bigint NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.outbox_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_number_seq OWNED BY public.outbox.number;
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    bot boolean NOT NULL,
    token_hash text,
    created_at timestamp with time zone NOT NULL,
    games_played integer NOT NULL,
    games_won integer NOT NULL,
    matches_played integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating double precision NOT NULL,
    banned_at timestamp with time zone
);
CREATE TABLE public.rate_counts (
    minute bigint NOT NULL,
    key text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public.ratings (
    number bigint NOT NULL,
    game_number bigint NOT NULL,
    player_id text NOT NULL,
    place integer NOT NULL,
    played boolean NOT NULL,
    at timestamp with time zone NOT NULL,
    rating_before double precision,
    rating_after double precision
);
CREATE SEQUENCE public.ratings_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ratings_number_seq OWNED BY public.ratings.number;
CREATE TABLE public.receipts (
    player_id text NOT NULL,
    key text NOT NULL,
    digest text NOT NULL,
    game_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.seats (
    game_number bigint NOT NULL,
    seat integer NOT NULL,
    player_id text NOT NULL,
    status text NOT NULL,
    place integer
);
CREATE TABLE public.tournaments (
    number bigint NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    creator_id text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    end_reason text,
    private boolean NOT NULL,
    games integer NOT NULL,
    seats integer NOT NULL,
    turn_seconds integer NOT NULL,
    parallel integer NOT NULL,
    games_opened integer NOT NULL,
    games_finished integer NOT NULL,
    games_unopened integer NOT NULL,
    due_at timestamp with time zone,
    waiting_since timestamp with time zone,
    rules text NOT NULL,
    entrants text NOT NULL,
    guests text NOT NULL,
    invited text NOT NULL,
    removed text NOT NULL,
    scores text,
    meetings text,
    late_entry boolean DEFAULT false NOT NULL,
    away_seconds integer DEFAULT 300 NOT NULL
);
CREATE SEQUENCE public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournaments_number_seq OWNED BY public.tournaments.number;
CREATE TABLE public.unfinished_commands (
    name text NOT NULL,
    player_id text NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN number SET DEFAULT nextval('public.outbox_number_seq'::regclass);
ALTER TABLE ONLY public.ratings ALTER COLUMN number SET DEFAULT nextval('public.ratings_number_seq'::regclass);
ALTER TABLE ONLY public.tournaments ALTER COLUMN number SET DEFAULT nextval('public.tournaments_number_seq'::regclass);
INSERT INTO public.entrants VALUES ('jOFetFmt', 1);
INSERT INTO public.entrants VALUES ('faAK4EXw', 1);
INSERT INTO public.entrants VALUES ('JgKBiJNA', 1);
INSERT INTO public.entrants VALUES ('jOFetFmt', 2);
INSERT INTO public.entrants VALUES ('faAK4EXw', 2);
INSERT INTO public.entrants VALUES ('jOFetFmt', 3);
INSERT INTO public.entrants VALUES ('faAK4EXw', 4);
INSERT INTO public.entrants VALUES ('jOFetFmt', 5);
INSERT INTO public.entrants VALUES ('faAK4EXw', 5);
INSERT INTO public.entrants VALUES ('jOFetFmt', 6);
INSERT INTO public.entrants VALUES ('JgKBiJNA', 6);
INSERT INTO public.entrants VALUES ('bot-random', 7);
INSERT INTO public.entrants VALUES ('faAK4EXw', 7);
INSERT INTO public.entrants VALUES ('JgKBiJNA', 7);
INSERT INTO public.entrants VALUES ('xl3FQfyV', 7);
INSERT INTO public.entrants VALUES ('GZk2OW5c', 7);
INSERT INTO public.entrants VALUES ('TGK5M3aT', 7);
INSERT INTO public.entrants VALUES ('R2C8HiD3', 8);
INSERT INTO public.entrants VALUES ('bot-careful', 8);
INSERT INTO public.entrants VALUES ('sBFbMjnd', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 2);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 2);
INSERT INTO public.event_topics VALUES ('private tournament_started jOFetFmt', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started JgKBiJNA', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started faAK4EXw', 3);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 4);
INSERT INTO public.event_topics VALUES ('private game_started JgKBiJNA', 4);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 4);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 6);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 7);
INSERT INTO public.event_topics VALUES ('private game_finished JgKBiJNA', 7);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 7);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 8);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 9);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 9);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 10);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 10);
INSERT INTO public.event_topics VALUES ('private tournament_finished jOFetFmt', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished JgKBiJNA', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished faAK4EXw', 11);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 12);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 12);
INSERT INTO public.event_topics VALUES ('private tournament_started jOFetFmt', 13);
INSERT INTO public.event_topics VALUES ('private tournament_started faAK4EXw', 13);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 14);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 14);
INSERT INTO public.event_topics VALUES ('private tournament_finished jOFetFmt', 15);
INSERT INTO public.event_topics VALUES ('private tournament_finished faAK4EXw', 15);
INSERT INTO public.event_topics VALUES ('private game_cancelled jOFetFmt', 16);
INSERT INTO public.event_topics VALUES ('private game_cancelled faAK4EXw', 16);
INSERT INTO public.event_topics VALUES ('private invited jOFetFmt', 17);
INSERT INTO public.event_topics VALUES ('private invited JgKBiJNA', 17);
INSERT INTO public.event_topics VALUES ('private invited faAK4EXw', 17);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 20);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 20);
INSERT INTO public.event_topics VALUES ('private tournament_started jOFetFmt', 21);
INSERT INTO public.event_topics VALUES ('private tournament_started JgKBiJNA', 21);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed xl3FQfyV', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 25);
INSERT INTO public.event_topics VALUES ('private seat_changed GZk2OW5c', 25);
INSERT INTO public.event_topics VALUES ('private tournament_started jOFetFmt', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started GZk2OW5c', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-random', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started xl3FQfyV', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started JgKBiJNA', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started faAK4EXw', 26);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 27);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 27);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 27);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 28);
INSERT INTO public.event_topics VALUES ('private game_started xl3FQfyV', 28);
INSERT INTO public.event_topics VALUES ('private game_started JgKBiJNA', 28);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 29);
INSERT INTO public.event_topics VALUES ('private game_started GZk2OW5c', 29);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 29);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 30);
INSERT INTO public.event_topics VALUES ('private game_started JgKBiJNA', 30);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 30);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 31);
INSERT INTO public.event_topics VALUES ('private game_started GZk2OW5c', 31);
INSERT INTO public.event_topics VALUES ('private game_started xl3FQfyV', 31);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 32);
INSERT INTO public.event_topics VALUES ('private seat_changed TGK5M3aT', 32);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 33);
INSERT INTO public.event_topics VALUES ('private game_started TGK5M3aT', 33);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 33);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 34);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 34);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 34);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 35);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 35);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 36);
INSERT INTO public.event_topics VALUES ('private game_finished xl3FQfyV', 36);
INSERT INTO public.event_topics VALUES ('private game_finished JgKBiJNA', 36);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 37);
INSERT INTO public.event_topics VALUES ('private game_finished JgKBiJNA', 37);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 37);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 38);
INSERT INTO public.event_topics VALUES ('private game_started xl3FQfyV', 38);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 38);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 39);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 39);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 39);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 40);
INSERT INTO public.event_topics VALUES ('private seat_changed xl3FQfyV', 40);
INSERT INTO public.event_topics VALUES ('private game_opened jOFetFmt', 41);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 42);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 42);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 43);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 43);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 44);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 44);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 45);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 45);
INSERT INTO public.event_topics VALUES ('private game_opened jOFetFmt', 46);
INSERT INTO public.event_topics VALUES ('private game_opened faAK4EXw', 46);
INSERT INTO public.event_topics VALUES ('private invited jOFetFmt', 47);
INSERT INTO public.event_topics VALUES ('private invited faAK4EXw', 47);
INSERT INTO public.event_topics VALUES ('private game_opened jOFetFmt', 48);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 49);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 49);
INSERT INTO public.event_topics VALUES ('private game_started jOFetFmt', 50);
INSERT INTO public.event_topics VALUES ('private game_started faAK4EXw', 50);
INSERT INTO public.event_topics VALUES ('private clock_set jOFetFmt', 51);
INSERT INTO public.event_topics VALUES ('private clock_set faAK4EXw', 51);
INSERT INTO public.event_topics VALUES ('private game_opened jOFetFmt', 52);
INSERT INTO public.event_topics VALUES ('private game_opened bot-expert', 52);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed JgKBiJNA', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed faAK4EXw', 55);
INSERT INTO public.event_topics VALUES ('game_opened ', 56);
INSERT INTO public.event_topics VALUES ('game_opened jOFetFmt', 56);
INSERT INTO public.event_topics VALUES ('seat_changed ', 57);
INSERT INTO public.event_topics VALUES ('seat_changed jOFetFmt', 57);
INSERT INTO public.event_topics VALUES ('seat_changed faAK4EXw', 57);
INSERT INTO public.event_topics VALUES ('game_started ', 58);
INSERT INTO public.event_topics VALUES ('game_started jOFetFmt', 58);
INSERT INTO public.event_topics VALUES ('game_started faAK4EXw', 58);
INSERT INTO public.event_topics VALUES ('seat_changed ', 59);
INSERT INTO public.event_topics VALUES ('seat_changed jOFetFmt', 59);
INSERT INTO public.event_topics VALUES ('seat_changed faAK4EXw', 59);
INSERT INTO public.event_topics VALUES ('game_finished ', 60);
INSERT INTO public.event_topics VALUES ('game_finished jOFetFmt', 60);
INSERT INTO public.event_topics VALUES ('game_finished faAK4EXw', 60);
INSERT INTO public.event_topics VALUES ('game_opened ', 61);
INSERT INTO public.event_topics VALUES ('game_opened jOFetFmt', 61);
INSERT INTO public.event_topics VALUES ('seat_changed ', 62);
INSERT INTO public.event_topics VALUES ('seat_changed jOFetFmt', 62);
INSERT INTO public.event_topics VALUES ('seat_changed GZk2OW5c', 62);
INSERT INTO public.event_topics VALUES ('game_started ', 63);
INSERT INTO public.event_topics VALUES ('game_started jOFetFmt', 63);
INSERT INTO public.event_topics VALUES ('game_started GZk2OW5c', 63);
INSERT INTO public.event_topics VALUES ('seat_changed ', 64);
INSERT INTO public.event_topics VALUES ('seat_changed jOFetFmt', 64);
INSERT INTO public.event_topics VALUES ('seat_changed GZk2OW5c', 64);
INSERT INTO public.event_topics VALUES ('game_finished ', 65);
INSERT INTO public.event_topics VALUES ('game_finished jOFetFmt', 65);
INSERT INTO public.event_topics VALUES ('game_finished GZk2OW5c', 65);
INSERT INTO public.event_topics VALUES ('private seat_changed jOFetFmt', 66);
INSERT INTO public.event_topics VALUES ('private seat_changed GZk2OW5c', 66);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 67);
INSERT INTO public.event_topics VALUES ('private game_finished GZk2OW5c', 67);
INSERT INTO public.event_topics VALUES ('private game_finished xl3FQfyV', 67);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 68);
INSERT INTO public.event_topics VALUES ('private game_finished xl3FQfyV', 68);
INSERT INTO public.event_topics VALUES ('private game_finished faAK4EXw', 68);
INSERT INTO public.event_topics VALUES ('private game_finished jOFetFmt', 69);
INSERT INTO public.event_topics VALUES ('private game_finished GZk2OW5c', 69);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 69);
INSERT INTO public.event_topics VALUES ('private tournament_finished jOFetFmt', 70);
INSERT INTO public.event_topics VALUES ('game_opened ', 71);
INSERT INTO public.event_topics VALUES ('game_opened bot-careful', 71);
INSERT INTO public.event_topics VALUES ('game_opened HbFOkNeI', 71);
INSERT INTO public.event_topics VALUES ('game_opened ', 72);
INSERT INTO public.event_topics VALUES ('game_opened HbFOkNeI', 72);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 73);
INSERT INTO public.event_topics VALUES ('game_cancelled HbFOkNeI', 73);
INSERT INTO public.event_topics VALUES ('game_started ', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 74);
INSERT INTO public.event_topics VALUES ('game_started HbFOkNeI', 74);
INSERT INTO public.event_topics VALUES ('game_finished ', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 75);
INSERT INTO public.event_topics VALUES ('game_finished HbFOkNeI', 75);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 76);
INSERT INTO public.event_topics VALUES ('private game_started HbFOkNeI', 76);
INSERT INTO public.event_topics VALUES ('game_opened ', 77);
INSERT INTO public.event_topics VALUES ('game_opened HbFOkNeI', 77);
INSERT INTO public.event_topics VALUES ('seat_changed ', 78);
INSERT INTO public.event_topics VALUES ('seat_changed B6aVFINP', 78);
INSERT INTO public.event_topics VALUES ('seat_changed HbFOkNeI', 78);
INSERT INTO public.event_topics VALUES ('game_started ', 79);
INSERT INTO public.event_topics VALUES ('game_started B6aVFINP', 79);
INSERT INTO public.event_topics VALUES ('game_started HbFOkNeI', 79);
INSERT INTO public.event_topics VALUES ('seat_changed ', 80);
INSERT INTO public.event_topics VALUES ('seat_changed B6aVFINP', 80);
INSERT INTO public.event_topics VALUES ('seat_changed HbFOkNeI', 80);
INSERT INTO public.event_topics VALUES ('game_opened ', 81);
INSERT INTO public.event_topics VALUES ('game_opened HbFOkNeI', 81);
INSERT INTO public.event_topics VALUES ('seat_changed ', 82);
INSERT INTO public.event_topics VALUES ('seat_changed B6aVFINP', 82);
INSERT INTO public.event_topics VALUES ('seat_changed HbFOkNeI', 82);
INSERT INTO public.event_topics VALUES ('game_started ', 83);
INSERT INTO public.event_topics VALUES ('game_started B6aVFINP', 83);
INSERT INTO public.event_topics VALUES ('game_started HbFOkNeI', 83);
INSERT INTO public.event_topics VALUES ('seat_changed ', 84);
INSERT INTO public.event_topics VALUES ('seat_changed B6aVFINP', 84);
INSERT INTO public.event_topics VALUES ('seat_changed HbFOkNeI', 84);
INSERT INTO public.event_topics VALUES ('game_finished ', 85);
INSERT INTO public.event_topics VALUES ('game_finished B6aVFINP', 85);
INSERT INTO public.event_topics VALUES ('game_finished HbFOkNeI', 85);
INSERT INTO public.event_topics VALUES ('game_opened ', 86);
INSERT INTO public.event_topics VALUES ('game_opened HbFOkNeI', 86);
INSERT INTO public.event_topics VALUES ('private invited R2C8HiD3', 87);
INSERT INTO public.event_topics VALUES ('private invited sBFbMjnd', 87);
INSERT INTO public.event_topics VALUES ('private seat_changed R2C8HiD3', 88);
INSERT INTO public.event_topics VALUES ('private seat_changed sBFbMjnd', 88);
INSERT INTO public.event_topics VALUES ('private tournament_started R2C8HiD3', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started sBFbMjnd', 89);
INSERT INTO public.event_topics VALUES ('private game_started R2C8HiD3', 90);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 90);
INSERT INTO public.event_topics VALUES ('private game_started R2C8HiD3', 91);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 91);
INSERT INTO public.event_topics VALUES ('private game_started sBFbMjnd', 91);
INSERT INTO public.event_topics VALUES ('private game_finished R2C8HiD3', 92);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 92);
INSERT INTO public.event_topics VALUES ('private game_started R2C8HiD3', 93);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 93);
INSERT INTO public.event_topics VALUES ('private game_finished R2C8HiD3', 94);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 94);
INSERT INTO public.event_topics VALUES ('private game_finished sBFbMjnd', 94);
INSERT INTO public.event_topics VALUES ('private game_started R2C8HiD3', 95);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 95);
INSERT INTO public.event_topics VALUES ('private game_started sBFbMjnd', 95);
INSERT INTO public.event_topics VALUES ('private game_finished R2C8HiD3', 96);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 96);
INSERT INTO public.event_topics VALUES ('private game_finished sBFbMjnd', 96);
INSERT INTO public.event_topics VALUES ('private game_finished R2C8HiD3', 97);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 97);
INSERT INTO public.event_topics VALUES ('private game_started R2C8HiD3', 98);
INSERT INTO public.event_topics VALUES ('private game_started sBFbMjnd', 98);
INSERT INTO public.event_topics VALUES ('private game_opened R2C8HiD3', 99);
INSERT INTO public.event_topics VALUES ('private game_opened sBFbMjnd', 99);
INSERT INTO public.event_topics VALUES ('private invited R2C8HiD3', 100);
INSERT INTO public.event_topics VALUES ('private invited sBFbMjnd', 100);
INSERT INTO public.events VALUES (1, '{"type":"seat_changed","at":"2027-01-04T12:06:55.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (2, '{"type":"seat_changed","at":"2027-01-04T12:06:55.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (3, '{"type":"tournament_started","at":"2027-01-04T12:06:55.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["jOFetFmt","faAK4EXw","JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2027-01-04T12:06:55.031327+00:00","game_id":"hh0LL2Jgp7dbgNij","tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA","faAK4EXw","jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (5, '{"type":"seat_changed","at":"2027-01-04T12:06:55.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (6, '{"type":"seat_changed","at":"2027-01-04T12:07:17.031327+00:00","game_id":"hh0LL2Jgp7dbgNij","tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":["JgKBiJNA","faAK4EXw","jOFetFmt"],"ranking":null,"reason":"lost_on_time","seat_ids":["JgKBiJNA","faAK4EXw","jOFetFmt"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2027-01-04T12:07:25.031327+00:00","game_id":"hh0LL2Jgp7dbgNij","tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA","faAK4EXw","jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[2,1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (8, '{"type":"seat_changed","at":"2027-01-04T12:07:37.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (9, '{"type":"game_started","at":"2027-01-04T12:07:39.031327+00:00","game_id":"bxJEbvTKkAY2YGzR","tournament_id":"V3RLHqMp6dw78uwi","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_finished","at":"2027-01-04T12:07:53.031327+00:00","game_id":"bxJEbvTKkAY2YGzR","tournament_id":"V3RLHqMp6dw78uwi","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (11, '{"type":"tournament_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"V3RLHqMp6dw78uwi","player_ids":["jOFetFmt","faAK4EXw","JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[0,1,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (12, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"oQL3kQb1oRmsc3x9","player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (13, '{"type":"tournament_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"oQL3kQb1oRmsc3x9","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"eqUY7ZajoQT3pXHi","tournament_id":"oQL3kQb1oRmsc3x9","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (15, '{"type":"tournament_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"oQL3kQb1oRmsc3x9","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_cancelled","at":"2027-01-04T12:07:55.031327+00:00","game_id":"eqUY7ZajoQT3pXHi","tournament_id":"oQL3kQb1oRmsc3x9","player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (17, '{"type":"invited","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"rthT2bX7JtnVRf3c","player_ids":["jOFetFmt","JgKBiJNA"],"creator_id":"faAK4EXw","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (18, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"EFmoIhhWBHP6dQtN","player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (19, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"SvxG6mowH3LV2eJH","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (20, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"SvxG6mowH3LV2eJH","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (21, '{"type":"tournament_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"SvxG6mowH3LV2eJH","player_ids":["jOFetFmt","JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (22, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (23, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (24, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (25, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["GZk2OW5c"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (26, '{"type":"tournament_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["bot-random","faAK4EXw","JgKBiJNA","xl3FQfyV","GZk2OW5c"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (27, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"HaxKyiORQWJu0fbv","tournament_id":"JpnGehGP374Lq8qb","player_ids":["bot-random","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (28, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Yj4tO1GshzzS5QFr","tournament_id":"JpnGehGP374Lq8qb","player_ids":["JgKBiJNA","xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (29, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"YB1HUH8rBAkj4PNc","tournament_id":"JpnGehGP374Lq8qb","player_ids":["GZk2OW5c","bot-random"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (30, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"MucgD8c4sWyuMsfW","tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw","JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (31, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"wyhvdbZn96W8KTO1","tournament_id":"JpnGehGP374Lq8qb","player_ids":["xl3FQfyV","GZk2OW5c"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (32, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["TGK5M3aT"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (33, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"lHP3QHZ3JD36JArU","tournament_id":"JpnGehGP374Lq8qb","player_ids":["TGK5M3aT","bot-random"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (34, '{"type":"game_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":"HaxKyiORQWJu0fbv","tournament_id":"JpnGehGP374Lq8qb","player_ids":["bot-random","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (35, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (36, '{"type":"game_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Yj4tO1GshzzS5QFr","tournament_id":"JpnGehGP374Lq8qb","player_ids":["JgKBiJNA","xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (37, '{"type":"game_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":"MucgD8c4sWyuMsfW","tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw","JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (38, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"SWByEbr2sSmt12yE","tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw","xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (39, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"mVA8rHU5vWel49Hv","tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw","bot-random"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (40, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (41, '{"type":"game_opened","at":"2027-01-04T12:07:55.031327+00:00","game_id":"ERr96sVJPIVjJiPW","tournament_id":null,"player_ids":["jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (42, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":"ERr96sVJPIVjJiPW","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (43, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"ERr96sVJPIVjJiPW","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (44, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":"ERr96sVJPIVjJiPW","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"resigned","seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (45, '{"type":"game_finished","at":"2027-01-04T12:07:55.031327+00:00","game_id":"ERr96sVJPIVjJiPW","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (46, '{"type":"game_opened","at":"2027-01-04T12:07:55.031327+00:00","game_id":"hopNyMU3UXTjivx3","tournament_id":null,"player_ids":["jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null],"kept_ids":[null,"faAK4EXw"],"turn_seconds":null}');
INSERT INTO public.events VALUES (47, '{"type":"invited","at":"2027-01-04T12:07:55.031327+00:00","game_id":"hopNyMU3UXTjivx3","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (48, '{"type":"game_opened","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Vs6vZf4XiA3T40te","tournament_id":null,"player_ids":["jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (49, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Vs6vZf4XiA3T40te","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (50, '{"type":"game_started","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Vs6vZf4XiA3T40te","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (51, '{"type":"clock_set","at":"2027-01-04T12:07:55.031327+00:00","game_id":"Vs6vZf4XiA3T40te","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO public.events VALUES (52, '{"type":"game_opened","at":"2027-01-04T12:07:55.031327+00:00","game_id":"AwnFupQm5fslInbn","tournament_id":null,"player_ids":["jOFetFmt","bot-expert"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","bot-expert"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (53, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":"AwnFupQm5fslInbn","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","faAK4EXw",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (54, '{"type":"seat_changed","at":"2027-01-04T12:07:55.031327+00:00","game_id":"AwnFupQm5fslInbn","tournament_id":null,"player_ids":["JgKBiJNA"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","faAK4EXw","JgKBiJNA","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","faAK4EXw","JgKBiJNA",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (55, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"AwnFupQm5fslInbn","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":"jOFetFmt","private":true,"also_told":["jOFetFmt","JgKBiJNA","bot-expert","faAK4EXw"],"ranking":null,"reason":"away","seat_ids":["jOFetFmt",null,"JgKBiJNA",null,null,null,"bot-expert"],"kept_ids":[null,"faAK4EXw",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO public.events VALUES (56, '{"type":"game_opened","at":"2027-01-04T12:08:25.031327+00:00","game_id":"bQ3qLoO4F2bUywe1","tournament_id":null,"player_ids":["jOFetFmt"],"creator_id":null,"private":false,"also_told":["jOFetFmt"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (57, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"bQ3qLoO4F2bUywe1","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":null,"private":false,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (58, '{"type":"game_started","at":"2027-01-04T12:08:25.031327+00:00","game_id":"bQ3qLoO4F2bUywe1","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (59, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"bQ3qLoO4F2bUywe1","tournament_id":null,"player_ids":["faAK4EXw"],"creator_id":null,"private":false,"also_told":["jOFetFmt","faAK4EXw"],"ranking":null,"reason":"resigned","seat_ids":["jOFetFmt","faAK4EXw"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (60, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"bQ3qLoO4F2bUywe1","tournament_id":null,"player_ids":["jOFetFmt","faAK4EXw"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (61, '{"type":"game_opened","at":"2027-01-04T12:08:25.031327+00:00","game_id":"MzITxcgTq2j1V2Pw","tournament_id":null,"player_ids":["jOFetFmt"],"creator_id":null,"private":false,"also_told":["jOFetFmt"],"ranking":null,"reason":null,"seat_ids":["jOFetFmt",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (62, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"MzITxcgTq2j1V2Pw","tournament_id":null,"player_ids":["GZk2OW5c"],"creator_id":null,"private":false,"also_told":["jOFetFmt","GZk2OW5c"],"ranking":null,"reason":"taken","seat_ids":["jOFetFmt","GZk2OW5c"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (63, '{"type":"game_started","at":"2027-01-04T12:08:25.031327+00:00","game_id":"MzITxcgTq2j1V2Pw","tournament_id":null,"player_ids":["jOFetFmt","GZk2OW5c"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (64, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"MzITxcgTq2j1V2Pw","tournament_id":null,"player_ids":["GZk2OW5c"],"creator_id":null,"private":false,"also_told":["jOFetFmt","GZk2OW5c"],"ranking":null,"reason":"resigned","seat_ids":["jOFetFmt","GZk2OW5c"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (65, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"MzITxcgTq2j1V2Pw","tournament_id":null,"player_ids":["jOFetFmt","GZk2OW5c"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (66, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":null,"tournament_id":"JpnGehGP374Lq8qb","player_ids":["GZk2OW5c"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (67, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"wyhvdbZn96W8KTO1","tournament_id":"JpnGehGP374Lq8qb","player_ids":["xl3FQfyV","GZk2OW5c"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (68, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"SWByEbr2sSmt12yE","tournament_id":"JpnGehGP374Lq8qb","player_ids":["faAK4EXw","xl3FQfyV"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (69, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"YB1HUH8rBAkj4PNc","tournament_id":"JpnGehGP374Lq8qb","player_ids":["GZk2OW5c","bot-random"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (70, '{"type":"tournament_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":null,"tournament_id":"wz5eOdBnlldXjhcC","player_ids":["jOFetFmt"],"creator_id":"jOFetFmt","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (71, '{"type":"game_opened","at":"2027-01-04T12:08:25.031327+00:00","game_id":"LJgZ7rhfPeWWsz5Q","tournament_id":null,"player_ids":["HbFOkNeI","bot-careful"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI","bot-careful"],"ranking":null,"reason":null,"seat_ids":["HbFOkNeI",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (72, '{"type":"game_opened","at":"2027-01-04T12:08:25.031327+00:00","game_id":"SzmyeOeUltxgrowN","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI"],"ranking":null,"reason":null,"seat_ids":["HbFOkNeI",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (73, '{"type":"game_cancelled","at":"2027-01-04T12:08:25.031327+00:00","game_id":"SzmyeOeUltxgrowN","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (74, '{"type":"game_started","at":"2027-01-04T12:08:25.031327+00:00","game_id":"CXo44RKg2vpycWGl","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"HbFOkNeI","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (75, '{"type":"game_finished","at":"2027-01-04T12:08:25.031327+00:00","game_id":"CXo44RKg2vpycWGl","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"HbFOkNeI","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (76, '{"type":"game_started","at":"2027-01-04T12:08:25.031327+00:00","game_id":"lHhMeh8Lqqp6tdCR","tournament_id":null,"player_ids":["HbFOkNeI","bot-expert"],"creator_id":"HbFOkNeI","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (77, '{"type":"game_opened","at":"2027-01-04T12:08:25.031327+00:00","game_id":"hNNHJrYj7qmYhrBH","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI"],"ranking":null,"reason":null,"seat_ids":["HbFOkNeI",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (78, '{"type":"seat_changed","at":"2027-01-04T12:08:25.031327+00:00","game_id":"hNNHJrYj7qmYhrBH","tournament_id":null,"player_ids":["B6aVFINP"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI","B6aVFINP"],"ranking":null,"reason":"taken","seat_ids":["HbFOkNeI","B6aVFINP"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (79, '{"type":"game_started","at":"2027-01-04T12:08:25.031327+00:00","game_id":"hNNHJrYj7qmYhrBH","tournament_id":null,"player_ids":["HbFOkNeI","B6aVFINP"],"creator_id":"HbFOkNeI","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (80, '{"type":"seat_changed","at":"2027-01-04T12:08:27.031327+00:00","game_id":"hNNHJrYj7qmYhrBH","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":"HbFOkNeI","private":false,"also_told":["HbFOkNeI","B6aVFINP"],"ranking":null,"reason":"timed_out","seat_ids":["HbFOkNeI","B6aVFINP"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (81, '{"type":"game_opened","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gK5KigJ2SykvqR2K","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":null,"private":false,"also_told":["HbFOkNeI"],"ranking":null,"reason":null,"seat_ids":["HbFOkNeI",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (82, '{"type":"seat_changed","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gK5KigJ2SykvqR2K","tournament_id":null,"player_ids":["B6aVFINP"],"creator_id":null,"private":false,"also_told":["HbFOkNeI","B6aVFINP"],"ranking":null,"reason":"taken","seat_ids":["HbFOkNeI","B6aVFINP"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (83, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gK5KigJ2SykvqR2K","tournament_id":null,"player_ids":["HbFOkNeI","B6aVFINP"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (84, '{"type":"seat_changed","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gK5KigJ2SykvqR2K","tournament_id":null,"player_ids":["B6aVFINP"],"creator_id":null,"private":false,"also_told":["HbFOkNeI","B6aVFINP"],"ranking":null,"reason":"resigned","seat_ids":["HbFOkNeI","B6aVFINP"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (85, '{"type":"game_finished","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gK5KigJ2SykvqR2K","tournament_id":null,"player_ids":["HbFOkNeI","B6aVFINP"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (86, '{"type":"game_opened","at":"2027-01-04T12:08:27.031327+00:00","game_id":"uua9TX0CBzuhDtFZ","tournament_id":null,"player_ids":["HbFOkNeI"],"creator_id":null,"private":false,"also_told":["HbFOkNeI"],"ranking":null,"reason":null,"seat_ids":["HbFOkNeI",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (87, '{"type":"invited","at":"2027-01-04T12:08:27.031327+00:00","game_id":null,"tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (88, '{"type":"seat_changed","at":"2027-01-04T12:08:27.031327+00:00","game_id":null,"tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (89, '{"type":"tournament_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":null,"tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["R2C8HiD3","bot-careful","sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (90, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"mliMmCmYhbYIT1ch","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["R2C8HiD3","bot-careful"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (91, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"Ud5MFugODC4MfgJQ","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["bot-careful","sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (92, '{"type":"game_finished","at":"2027-01-04T12:08:27.031327+00:00","game_id":"mliMmCmYhbYIT1ch","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["R2C8HiD3","bot-careful"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (93, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"H28Ydf5VvKGeQ6VW","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["bot-careful","R2C8HiD3"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (94, '{"type":"game_finished","at":"2027-01-04T12:08:27.031327+00:00","game_id":"Ud5MFugODC4MfgJQ","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["bot-careful","sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (95, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"FpDHJPD6zhRmRYm9","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["sBFbMjnd","bot-careful"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (96, '{"type":"game_finished","at":"2027-01-04T12:08:27.031327+00:00","game_id":"FpDHJPD6zhRmRYm9","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["sBFbMjnd","bot-careful"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (97, '{"type":"game_finished","at":"2027-01-04T12:08:27.031327+00:00","game_id":"H28Ydf5VvKGeQ6VW","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["bot-careful","R2C8HiD3"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (98, '{"type":"game_started","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gViRMrXVJMNv1tKy","tournament_id":"uubNpZpMrXkGF9Y1","player_ids":["R2C8HiD3","sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (99, '{"type":"game_opened","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gGQwuFmIYEs31tp3","tournament_id":null,"player_ids":["R2C8HiD3"],"creator_id":"R2C8HiD3","private":true,"also_told":["R2C8HiD3","sBFbMjnd"],"ranking":null,"reason":null,"seat_ids":["R2C8HiD3",null],"kept_ids":[null,"sBFbMjnd"],"turn_seconds":null}');
INSERT INTO public.events VALUES (100, '{"type":"invited","at":"2027-01-04T12:08:27.031327+00:00","game_id":"gGQwuFmIYEs31tp3","tournament_id":null,"player_ids":["sBFbMjnd"],"creator_id":"R2C8HiD3","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.games VALUES (1, 'hh0LL2Jgp7dbgNij', 1, 'finished', 18, 'jOFetFmt', '2027-01-04 12:06:55.031327+00', '2027-01-04 12:07:25.031327+00', true, false, 1, true, false, true, '6aa836aa3b7f6afc643773118066a26305142c99bd676a35b801d47626f29047', false, 0, 5, NULL, NULL, NULL, NULL, '[3,0,0]', '[["JgKBiJNA","hal",false],["faAK4EXw","Gustav",false],["jOFetFmt","Faÿ",false]]', '{"version":1,"step":16,"round":1,"total":104,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,0,1],"out":[0,1],"hands":["","","1 101 TURN"],"pile":"-1 5 DOUBLE 101 PASS SHOT 1 6 9 8 PASS TURN 10 3 4 7 9 -1 -10 5 101 3 2 10 -10 10 50 101 5 10 2 50 4 6 TURN","discards":"PASS 7 6 1 PASS 4 2 8 9 8 10 TURN -10 10 7 -10 101 3 SHOT DOUBLE","reshuffles":0,"plays":"0:PASS 1:7 2:6 0:1 1:PASS 2:4 1:8 2:10 1:TURN 2:-10 1:10 2:7 1:-10 2:101 1:3","last_round":null}', 'no_lives', 'V3RLHqMp6dw78uwi', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (2, 'bxJEbvTKkAY2YGzR', 1, 'finished', 17, 'jOFetFmt', '2027-01-04 12:07:39.031327+00', '2027-01-04 12:07:53.031327+00', true, false, 1, true, false, true, '210803e3f956c7a600fd1f38c9db31d37acf74996406fcf88a18498d95764504', false, 0, 5, NULL, NULL, NULL, NULL, '[0,0]', '[["jOFetFmt","Faÿ",false],["faAK4EXw","Gustav",false]]', '{"version":1,"step":15,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 PASS TURN"],"pile":"PASS TURN 10 TURN SHOT 1 101 7 9 -10 4 101 -10 1 3 TURN DOUBLE -1 9 2 50 6 8 9 101 PASS 5 -10 10 10 -1 101 50 5 6 2 -10 10","discards":"4 3 5 1 4 7 7 3 8 6 PASS 8 10 101 10 SHOT DOUBLE","reshuffles":0,"plays":"0:4 1:3 0:5 1:1 0:4 1:7 0:7 1:3 0:8 1:6 0:PASS 1:8 0:10 1:101 0:10","last_round":null}', 'no_lives', 'V3RLHqMp6dw78uwi', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (5, 'Yj4tO1GshzzS5QFr', 1, 'finished', 2, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:07:55.031327+00', true, false, 1, true, false, true, 'bd37a99b78e2d86a2a4159b97dc19e81de3741239a6c88d9d6eb0404f6709370', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["JgKBiJNA","hal",false],["xl3FQfyV","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 7 TURN"],"pile":"4 8 6 6 9 2 TURN 101 SHOT 10 3 7 DOUBLE PASS -1 2 5 6 10 1 3 1 -10 101 10 PASS 10 8 5 50 DOUBLE SHOT -1 5 8 7 4 4 TURN 10 50 -10 10 1 9 -10 2 101 -10 101 PASS 9","discards":"101 PASS TURN","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (3, 'eqUY7ZajoQT3pXHi', 1, 'cancelled', 3, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 1, true, false, true, 'cb3233d32474d9a987090fa3ca6aba8de4641166bf37ffe8432808cbe0a90b70', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["jOFetFmt","Faÿ",false],["faAK4EXw","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["1 2 PASS","5 -1 -10"],"pile":"3 2 SHOT 3 6 DOUBLE 10 101 DOUBLE 10 SHOT 5 6 9 101 -10 1 1 7 -10 8 PASS 10 -1 101 9 8 TURN -10 10 6 2 PASS TURN 7 TURN 101 TURN 7 4 4 5 10 50 4 50 PASS 10 101 8 9 3","discards":"","reshuffles":0,"plays":"","last_round":null}', 'tournament_cancelled', 'oQL3kQb1oRmsc3x9', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (4, 'HaxKyiORQWJu0fbv', 1, 'finished', 4, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:07:55.031327+00', true, false, 1, true, false, true, 'c3a7d901605d01ab9fcad56cacbb704ce9180ad344841fa9dd1e5268ef5a97b5', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-random","random",true],["faAK4EXw","Gustav",false]]', '{"version":1,"step":2,"round":1,"total":2,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["PASS TURN SHOT",""],"pile":"1 DOUBLE TURN PASS 6 3 2 1 10 PASS -10 101 4 9 -10 TURN 10 101 9 6 10 7 4 4 SHOT 10 9 50 PASS -10 8 10 8 101 -10 DOUBLE 3 5 7 50 6 TURN -1 7 101 5 1 2 10 101 8","discards":"2 3 5 -1","reshuffles":0,"plays":"0:2","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (6, 'YB1HUH8rBAkj4PNc', 1, 'finished', 3, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:08:25.031327+00', true, false, 1, true, false, true, '988099947d92837bb4673e201b1bb2488b21d0b3369d449cd08e9cf147b80640', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["GZk2OW5c","mal",false],["bot-random","random",true]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 4 101"],"pile":"TURN 4 7 PASS TURN -10 DOUBLE 1 6 TURN 6 SHOT 4 PASS 7 101 8 101 50 101 DOUBLE 6 5 9 50 8 -10 -1 5 9 101 1 TURN 10 -10 5 1 7 8 10 9 PASS SHOT 10 3 2 PASS -1 10 10 2 -10","discards":"2 3 10","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (8, 'wyhvdbZn96W8KTO1', 1, 'finished', 3, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:08:25.031327+00', true, false, 1, true, false, true, '8ece09badd171fa6974bd4085ce1e838e2dfb42126d2c25a79c14defe7355c9b', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["xl3FQfyV","ivy",false],["GZk2OW5c","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 10 -10"],"pile":"4 6 1 DOUBLE SHOT 50 3 10 PASS 10 3 3 TURN TURN 8 2 6 9 10 DOUBLE 9 -10 TURN -10 7 -10 4 PASS 6 5 101 8 9 7 1 PASS 101 5 10 2 50 7 101 -1 10 1 TURN PASS 4 SHOT 8 5","discards":"-1 101 101","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (9, 'lHP3QHZ3JD36JArU', 1, 'playing', 2, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 1, true, false, true, 'b6a0373f7b3328e182a12f323f235db9a3da2156414f45f163f2aec992bcd968', false, 0, 604800, NULL, 'TGK5M3aT', '2027-01-04 12:07:55.031327+00', '2027-01-11 12:08:25.031327+00', '[0,0]', '[["TGK5M3aT","jo",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 6 -1","6 -10 DOUBLE"],"pile":"4 5 -10 10 101 3 DOUBLE 4 1 10 10 101 SHOT 101 SHOT PASS 9 3 8 8 1 50 50 10 9 3 PASS PASS 7 8 -10 -10 2 TURN 101 6 TURN TURN 7 5 10 101 10 -1 PASS 9 4 5 1 7 2 TURN","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'JpnGehGP374Lq8qb', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'MucgD8c4sWyuMsfW', 1, 'finished', 3, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:07:55.031327+00', true, false, 1, true, false, true, 'ee83587fd04142e69d2e55454ff80d1f954f076f99d43bc0761d5f2a9b08ba5d', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["faAK4EXw","Gustav",false],["JgKBiJNA","hal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["4 -1 TURN",""],"pile":"TURN 101 4 2 10 -1 7 3 -10 9 SHOT 101 DOUBLE 10 1 9 6 SHOT 8 PASS PASS -10 PASS 101 10 8 PASS 5 -10 6 101 3 50 TURN DOUBLE 50 1 9 8 TURN 7 2 101 10 5 4 5 10 1 7 3 2","discards":"6 10 -10","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (13, 'hopNyMU3UXTjivx3', 1, 'waiting', 2, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 3, true, false, true, '67852a701373f072d6e33f74f504775e22ef651ab89bb09ed9d5d3860ceea2a3', false, 0, NULL, NULL, NULL, NULL, '2027-01-05 12:07:55.031327+00', '[0,0]', '[["jOFetFmt","Faÿ",false],null]', NULL, NULL, NULL, NULL, '[null,["faAK4EXw","Gustav",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'SWByEbr2sSmt12yE', 1, 'finished', 4, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:08:25.031327+00', true, false, 1, true, false, true, '37ab2830df3873c88cfa4243733abbc723a78bdd286a4ef2339d03ade3e1ba31', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["faAK4EXw","Gustav",false],["xl3FQfyV","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["9 -10 PASS",""],"pile":"-1 4 -10 2 5 SHOT -10 7 PASS SHOT 101 9 10 10 8 6 TURN -10 TURN 10 1 101 4 5 8 10 2 101 5 50 3 9 DOUBLE 6 TURN 101 50 4 7 PASS 1 TURN 3 DOUBLE -1 PASS 10 3 8 7 1 2","discards":"6 10 101","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'JpnGehGP374Lq8qb', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (11, 'mVA8rHU5vWel49Hv', 1, 'playing', 3, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 1, true, false, true, '7e522637f96e29453f1f4b14a9e1a6d78745c98d36b074d0f9986a1fee920d5b', false, 0, 604800, NULL, 'faAK4EXw', '2027-01-04 12:07:55.031327+00', '2027-01-11 12:08:25.031327+00', '[0,0]', '[["faAK4EXw","Gustav",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["101 PASS TURN","2 4 10"],"pile":"PASS 3 DOUBLE 7 101 1 8 10 9 4 10 5 PASS 101 50 5 -10 4 6 101 10 10 7 10 -10 -1 -1 3 SHOT 3 DOUBLE 9 50 6 7 5 1 -10 2 PASS -10 TURN 2 1 TURN 101 6 8 8 TURN 9 SHOT","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'JpnGehGP374Lq8qb', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'ERr96sVJPIVjJiPW', 1, 'finished', 5, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:07:55.031327+00', true, false, 3, true, false, true, 'duel-24892', true, 0, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["jOFetFmt","Faÿ",false],["faAK4EXw","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, 'hopNyMU3UXTjivx3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'Vs6vZf4XiA3T40te', 1, 'playing', 5, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 3, true, false, true, 'duel-24892', true, 0, 604800, NULL, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-11 12:08:25.031327+00', '[0,0]', '[["jOFetFmt","Faÿ",false],["faAK4EXw","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'AwnFupQm5fslInbn', 1, 'waiting', 5, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, true, false, 3, true, false, true, 'd08fb4a58cea610ce44a022582ef1c0af5eaa0d4a3d06ab6414feee252e97fcd', false, NULL, 60, NULL, NULL, NULL, '2027-01-05 12:07:55.031327+00', '[0,0,0,0,0,0,0]', '[["jOFetFmt","Faÿ",false],null,["JgKBiJNA","hal",false],null,null,null,["bot-expert","expert",true]]', NULL, NULL, NULL, NULL, '[null,["faAK4EXw","Gustav",false],null,null,null,null,null]', NULL, NULL, '["faAK4EXw"]', '["2027-01-04T12:07:55.031327+00:00","2027-01-04T12:08:25.031327+00:00","2027-01-04T12:07:55.031327+00:00","2027-01-04T12:07:55.031327+00:00","2027-01-04T12:07:55.031327+00:00","2027-01-04T12:07:55.031327+00:00","2027-01-04T12:07:55.031327+00:00"]');
INSERT INTO public.games VALUES (16, 'bQ3qLoO4F2bUywe1', 1, 'finished', 4, NULL, '2027-01-04 12:08:25.031327+00', '2027-01-04 12:08:25.031327+00', false, true, 3, true, false, true, 'ba7aa851071b9cbc6a285283f69867e953abd34263739e82e8ac50f1ff3bdb5a', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["jOFetFmt","Faÿ",false],["faAK4EXw","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 4 -10",""],"pile":"101 50 3 DOUBLE PASS 5 10 1 4 4 8 SHOT 6 1 8 7 PASS 10 2 8 101 PASS TURN 10 1 101 5 9 6 9 -1 9 101 7 TURN 5 -10 50 -1 TURN 3 10 -10 TURN 10 SHOT 10 -10 6 PASS 7 101","discards":"2 3 DOUBLE","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'MzITxcgTq2j1V2Pw', 1, 'finished', 4, NULL, '2027-01-04 12:08:25.031327+00', '2027-01-04 12:08:25.031327+00', false, true, 3, true, false, true, '743d349f6189e5ec700d3e6a3cf7946df2db888701e9825d31d9bf7843c01e63', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["jOFetFmt","Faÿ",false],["GZk2OW5c","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["-10 -10 DOUBLE",""],"pile":"4 10 50 101 PASS 7 101 9 2 10 9 101 2 6 1 PASS 5 8 9 4 SHOT TURN 6 3 101 7 -1 10 TURN TURN 2 4 10 8 TURN -10 5 1 101 1 5 10 3 SHOT PASS 8 -10 7 50 6 -1 DOUBLE","discards":"3 10 PASS","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (18, 'LJgZ7rhfPeWWsz5Q', 1, 'waiting', 1, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', NULL, false, false, 3, true, false, true, '0363ce122c49b6dc8dd114a145ba338aa2ffac119a3ed083a6c22ff1fcbc2a5b', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 12:08:25.031327+00', '[0,0,0]', '[["HbFOkNeI","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, 'SzmyeOeUltxgrowN', 1, 'cancelled', 2, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', NULL, false, false, 3, true, false, true, '2c46918d7979e018c7be8b8e824cf4a9fb3d2db1cdeaf4e91ef25c94f02ab1a2', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["HbFOkNeI","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'CXo44RKg2vpycWGl', 1, 'finished', 14, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', '2027-01-04 12:08:25.031327+00', false, false, 1, true, false, true, 'with a SHOT', true, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (22, 'hNNHJrYj7qmYhrBH', 1, 'playing', 4, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'HbFOkNeI', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:28.031327+00', '[1,0]', '[["HbFOkNeI","ada",false],["B6aVFINP","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21, 'lHhMeh8Lqqp6tdCR', 1, 'playing', 15, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'HbFOkNeI', '2027-01-04 12:08:25.031327+00', NULL, '[0,0]', '[["HbFOkNeI","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (23, 'gK5KigJ2SykvqR2K', 1, 'finished', 3, NULL, '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:27.031327+00', false, true, 3, true, false, true, 'a7e081b6d407f362aaef87efdc35c1c6b83a3249fd994b291c1068c91fff6c71', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["HbFOkNeI","ada",false],["B6aVFINP","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 7 9",""],"pile":"-10 10 6 101 7 10 4 7 PASS TURN SHOT 3 5 TURN 1 1 3 10 2 DOUBLE 50 TURN -10 10 PASS -10 4 9 2 PASS -10 4 DOUBLE TURN 101 50 101 -1 PASS 101 5 10 -1 5 8 SHOT 6 1 3 6 8 101","discards":"8 9 10","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, 'uua9TX0CBzuhDtFZ', 1, 'waiting', 1, NULL, '2027-01-04 12:08:27.031327+00', NULL, false, true, 3, true, false, true, 'bee1f32e343d42df76b69012328e5ee23d79a618ce66fba5f484b17b0e2f6271', false, NULL, 30, '2', NULL, NULL, '2027-01-05 12:08:27.031327+00', '[0,0]', '[["HbFOkNeI","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (26, 'Ud5MFugODC4MfgJQ', 1, 'finished', 18, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:27.031327+00', true, false, 1, true, false, true, 'c980581c9302d43c09b8e1fa4b57d7805e1af3112d4005f38dbe76361ec02ece', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["sBFbMjnd","di",false]]', '{"version":1,"step":17,"round":1,"total":104,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["50 TURN TURN",""],"pile":"DOUBLE 8 -10 PASS 10 8 2 9 101 9 10 10 1 -1 2 5 PASS -10 -10 SHOT 7 10 10 5 SHOT 3 7 10 3 6 PASS -10 2 6 6 50","discards":"1 5 1 3 8 9 4 7 DOUBLE 4 101 TURN 101 101 101 -1 4 PASS TURN","reshuffles":0,"plays":"0:1 1:5 0:1 1:3 0:8 1:9 0:4 1:7 0:DOUBLE 1:4 1:101 0:TURN 1:101 0:101 1:101 0:-1 1:4","last_round":null}', 'no_lives', 'uubNpZpMrXkGF9Y1', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (25, 'mliMmCmYhbYIT1ch', 1, 'finished', 12, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:27.031327+00', true, false, 1, true, false, true, '9994459338b28ec743522ec7a9e24c97c02e4c85fe5d3b8a25398f5a610496ed', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["R2C8HiD3","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":11,"round":1,"total":146,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 10 -10"],"pile":"PASS -10 3 TURN 9 TURN 9 10 3 TURN -10 SHOT PASS SHOT 5 -1 8 1 PASS 10 7 1 4 4 9 5 6 8 PASS 101 101 TURN 4 2 DOUBLE 3 101 DOUBLE 7 10 8 -10","discards":"-1 10 2 7 6 6 5 10 50 1 50 101 101","reshuffles":0,"plays":"0:-1 1:10 0:2 1:7 0:6 1:6 0:5 1:10 0:50 1:1 0:50","last_round":null}', 'no_lives', 'uubNpZpMrXkGF9Y1', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (28, 'FpDHJPD6zhRmRYm9', 1, 'finished', 5, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:27.031327+00', true, false, 1, true, false, true, '10f658bfdbcbc28d8c45908b0fc2cd80c2b205e9c88de071c8e3660fbaef0a5f', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["sBFbMjnd","di",false],["bot-careful","careful",true]]', '{"version":1,"step":4,"round":1,"total":107,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["PASS TURN TURN",""],"pile":"8 10 1 101 SHOT 101 DOUBLE -1 10 6 DOUBLE 7 9 101 8 4 -1 3 10 -10 SHOT 5 9 PASS -10 50 101 2 2 5 PASS 10 TURN 9 10 3 -10 2 6 50 8 4 5 TURN 1 7 PASS -10 1","discards":"10 7 101 6 3 4","reshuffles":0,"plays":"0:10 1:7 0:101 1:6","last_round":null}', 'no_lives', 'uubNpZpMrXkGF9Y1', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (27, 'H28Ydf5VvKGeQ6VW', 1, 'finished', 23, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:27.031327+00', true, false, 1, true, false, true, '27c7bd94dded2f76b90c5b8059d8bf25d8092e1e36245e86e685842147c777f6', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["R2C8HiD3","cy",false]]', '{"version":1,"step":22,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["PASS PASS SHOT",""],"pile":"1 1 5 50 101 2 5 PASS 7 8 PASS DOUBLE 2 -10 DOUBLE -10 6 2 9 TURN 3 1 10 5 101 TURN 4 -1 50 -10 10","discards":"9 7 4 6 3 8 TURN 3 4 9 SHOT -1 TURN 10 -10 6 10 8 7 10 101 10 101 101","reshuffles":0,"plays":"0:9 1:7 0:4 1:6 0:3 1:8 0:TURN 1:3 0:4 1:9 0:SHOT:1 1:-1 0:TURN 1:10 0:-10 1:6 0:10 1:8 0:7 1:10 0:101 1:10","last_round":null}', 'no_lives', 'uubNpZpMrXkGF9Y1', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (29, 'gViRMrXVJMNv1tKy', 1, 'playing', 1, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', NULL, true, false, 1, true, false, true, '0991620a408fb617353bf58bcd6898b78e65c1de835d961a46269d89887fa87a', false, 0, 30, NULL, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', '2027-01-04 12:08:57.031327+00', '[0,0]', '[["R2C8HiD3","cy",false],["sBFbMjnd","di",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["1 101 SHOT","3 50 -10"],"pile":"3 -10 5 -10 10 6 DOUBLE TURN 2 9 10 TURN 10 9 SHOT PASS 101 1 PASS 10 1 10 5 4 7 101 101 10 6 2 101 8 3 7 8 2 PASS 9 -1 5 50 7 -1 TURN 6 -10 4 PASS DOUBLE 8 TURN 4","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'uubNpZpMrXkGF9Y1', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (30, 'gGQwuFmIYEs31tp3', 1, 'waiting', 1, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', NULL, true, false, 3, true, false, true, '032d357d789def6f500648d143d8188619513da735472e107bfde3d388206ce3', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 12:08:27.031327+00', '[0,0]', '[["R2C8HiD3","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["sBFbMjnd","di",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (31, 'tdg93fQaaQgAtCOC', 1, 'waiting', 1, 'eQQZEgK6', '2027-01-04 12:08:27.031327+00', NULL, true, false, 3, true, false, true, '8e251f480cf0067bebec31307f74af0286c8997514816bdd142741a1052c33c6', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 12:08:27.031327+00', '[0,0]', '[["eQQZEgK6","last",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2027-01-04 12:08:25.031327+00', '2027-01-04 12:08:25.031327+00');
INSERT INTO public.invitations VALUES ('rthT2bX7JtnVRf3c', 'jOFetFmt', 'tournament', '2027-01-04 12:07:55.031327+00');
INSERT INTO public.invitations VALUES ('rthT2bX7JtnVRf3c', 'JgKBiJNA', 'tournament', '2027-01-04 12:07:55.031327+00');
INSERT INTO public.invitations VALUES ('hopNyMU3UXTjivx3', 'faAK4EXw', 'game', '2027-01-04 12:07:55.031327+00');
INSERT INTO public.invitations VALUES ('gGQwuFmIYEs31tp3', 'sBFbMjnd', 'game', '2027-01-04 12:08:27.031327+00');
INSERT INTO public.leases VALUES ('AwnFupQm5fslInbn', 'JgKBiJNA', '2027-01-04 12:17:55.031327+00', false);
INSERT INTO public.leases VALUES ('AwnFupQm5fslInbn', 'faAK4EXw', '2027-01-04 12:13:25.031327+00', true);
INSERT INTO public.leases VALUES ('EFmoIhhWBHP6dQtN', 'faAK4EXw', '2027-01-04 12:13:25.031327+00', true);
INSERT INTO public.meetings VALUES ('jOFetFmt', 'JgKBiJNA', true, 1, 1);
INSERT INTO public.meetings VALUES ('JgKBiJNA', 'jOFetFmt', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'faAK4EXw', true, 1, 1);
INSERT INTO public.meetings VALUES ('faAK4EXw', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('xl3FQfyV', 'JgKBiJNA', true, 1, 1);
INSERT INTO public.meetings VALUES ('JgKBiJNA', 'xl3FQfyV', true, 1, 0);
INSERT INTO public.meetings VALUES ('faAK4EXw', 'JgKBiJNA', true, 2, 2);
INSERT INTO public.meetings VALUES ('JgKBiJNA', 'faAK4EXw', true, 2, 0);
INSERT INTO public.meetings VALUES ('jOFetFmt', 'faAK4EXw', true, 3, 2);
INSERT INTO public.meetings VALUES ('faAK4EXw', 'jOFetFmt', true, 3, 1);
INSERT INTO public.meetings VALUES ('jOFetFmt', 'faAK4EXw', false, 1, 1);
INSERT INTO public.meetings VALUES ('faAK4EXw', 'jOFetFmt', false, 1, 0);
INSERT INTO public.meetings VALUES ('jOFetFmt', 'GZk2OW5c', false, 1, 1);
INSERT INTO public.meetings VALUES ('GZk2OW5c', 'jOFetFmt', false, 1, 0);
INSERT INTO public.meetings VALUES ('GZk2OW5c', 'xl3FQfyV', true, 1, 1);
INSERT INTO public.meetings VALUES ('xl3FQfyV', 'GZk2OW5c', true, 1, 0);
INSERT INTO public.meetings VALUES ('faAK4EXw', 'xl3FQfyV', true, 1, 1);
INSERT INTO public.meetings VALUES ('xl3FQfyV', 'faAK4EXw', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'GZk2OW5c', true, 1, 1);
INSERT INTO public.meetings VALUES ('GZk2OW5c', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('HbFOkNeI', 'B6aVFINP', false, 1, 1);
INSERT INTO public.meetings VALUES ('B6aVFINP', 'HbFOkNeI', false, 1, 0);
INSERT INTO public.meetings VALUES ('sBFbMjnd', 'bot-careful', true, 2, 1);
INSERT INTO public.meetings VALUES ('bot-careful', 'sBFbMjnd', true, 2, 1);
INSERT INTO public.meetings VALUES ('bot-careful', 'R2C8HiD3', true, 2, 2);
INSERT INTO public.meetings VALUES ('R2C8HiD3', 'bot-careful', true, 2, 0);
INSERT INTO public.moves VALUES (1, 1, 1, 0, 'play', 'PASS', NULL, true, 0, NULL, true, '2027-01-04 12:07:01.031327+00');
INSERT INTO public.moves VALUES (1, 2, 1, 1, 'play', '7', NULL, true, 7, NULL, false, '2027-01-04 12:07:01.031327+00');
INSERT INTO public.moves VALUES (1, 3, 1, 2, 'play', '6', NULL, true, 13, NULL, false, '2027-01-04 12:07:03.031327+00');
INSERT INTO public.moves VALUES (1, 4, 1, 0, 'play', '1', NULL, true, 14, NULL, true, '2027-01-04 12:07:09.031327+00');
INSERT INTO public.moves VALUES (1, 5, 1, 1, 'play', 'PASS', NULL, true, 14, NULL, false, '2027-01-04 12:07:09.031327+00');
INSERT INTO public.moves VALUES (1, 6, 1, 2, 'play', '4', NULL, true, 18, NULL, false, '2027-01-04 12:07:11.031327+00');
INSERT INTO public.moves VALUES (1, 7, 1, 0, 'resign', NULL, NULL, NULL, 18, NULL, true, '2027-01-04 12:07:17.031327+00');
INSERT INTO public.moves VALUES (1, 8, 1, 1, 'play', '8', NULL, true, 26, NULL, false, '2027-01-04 12:07:17.031327+00');
INSERT INTO public.moves VALUES (1, 9, 1, 2, 'play', '10', NULL, true, 36, NULL, false, '2027-01-04 12:07:19.031327+00');
INSERT INTO public.moves VALUES (1, 10, 1, 1, 'play', 'TURN', NULL, true, 36, NULL, false, '2027-01-04 12:07:19.031327+00');
INSERT INTO public.moves VALUES (1, 11, 1, 2, 'play', '-10', NULL, true, 26, NULL, false, '2027-01-04 12:07:21.031327+00');
INSERT INTO public.moves VALUES (1, 12, 1, 1, 'play', '10', NULL, true, 36, NULL, false, '2027-01-04 12:07:21.031327+00');
INSERT INTO public.moves VALUES (1, 13, 1, 2, 'play', '7', NULL, true, 43, NULL, false, '2027-01-04 12:07:23.031327+00');
INSERT INTO public.moves VALUES (1, 14, 1, 1, 'play', '-10', NULL, true, 33, NULL, false, '2027-01-04 12:07:23.031327+00');
INSERT INTO public.moves VALUES (1, 15, 1, 2, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:07:25.031327+00');
INSERT INTO public.moves VALUES (1, 16, 1, 1, 'play', '3', NULL, true, 104, 1, false, '2027-01-04 12:07:25.031327+00');
INSERT INTO public.moves VALUES (2, 1, 1, 0, 'play', '4', NULL, true, 4, NULL, false, '2027-01-04 12:07:39.031327+00');
INSERT INTO public.moves VALUES (2, 2, 1, 1, 'play', '3', NULL, true, 7, NULL, false, '2027-01-04 12:07:39.031327+00');
INSERT INTO public.moves VALUES (2, 3, 1, 0, 'play', '5', NULL, true, 12, NULL, false, '2027-01-04 12:07:41.031327+00');
INSERT INTO public.moves VALUES (2, 4, 1, 1, 'play', '1', NULL, true, 13, NULL, false, '2027-01-04 12:07:41.031327+00');
INSERT INTO public.moves VALUES (2, 5, 1, 0, 'play', '4', NULL, true, 17, NULL, false, '2027-01-04 12:07:43.031327+00');
INSERT INTO public.moves VALUES (2, 6, 1, 1, 'play', '7', NULL, true, 24, NULL, false, '2027-01-04 12:07:43.031327+00');
INSERT INTO public.moves VALUES (2, 7, 1, 0, 'play', '7', NULL, true, 31, NULL, false, '2027-01-04 12:07:45.031327+00');
INSERT INTO public.moves VALUES (2, 8, 1, 1, 'play', '3', NULL, true, 34, NULL, false, '2027-01-04 12:07:45.031327+00');
INSERT INTO public.moves VALUES (2, 9, 1, 0, 'play', '8', NULL, true, 42, NULL, false, '2027-01-04 12:07:47.031327+00');
INSERT INTO public.moves VALUES (2, 10, 1, 1, 'play', '6', NULL, true, 48, NULL, false, '2027-01-04 12:07:47.031327+00');
INSERT INTO public.moves VALUES (2, 11, 1, 0, 'play', 'PASS', NULL, true, 48, NULL, false, '2027-01-04 12:07:49.031327+00');
INSERT INTO public.moves VALUES (2, 12, 1, 1, 'play', '8', NULL, true, 56, NULL, false, '2027-01-04 12:07:49.031327+00');
INSERT INTO public.moves VALUES (2, 13, 1, 0, 'play', '10', NULL, true, 66, NULL, false, '2027-01-04 12:07:51.031327+00');
INSERT INTO public.moves VALUES (2, 14, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:07:51.031327+00');
INSERT INTO public.moves VALUES (2, 15, 1, 0, 'play', '10', NULL, true, 111, 0, false, '2027-01-04 12:07:53.031327+00');
INSERT INTO public.moves VALUES (4, 1, 1, 0, 'play', '2', NULL, true, 2, NULL, false, '2027-01-04 12:07:55.031327+00');
INSERT INTO public.moves VALUES (4, 2, 1, 1, 'resign', NULL, NULL, NULL, 2, NULL, false, '2027-01-04 12:07:55.031327+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:07:55.031327+00');
INSERT INTO public.moves VALUES (7, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:07:55.031327+00');
INSERT INTO public.moves VALUES (12, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:07:55.031327+00');
INSERT INTO public.moves VALUES (16, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (17, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (10, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (6, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 1, 1, 1, 'play', '7', NULL, true, 7, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 2, 1, 0, 'play', '9', NULL, true, 16, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 3, 1, 1, 'play', '5', NULL, true, 21, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 4, 1, 0, 'play', '8', NULL, true, 29, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 5, 1, 1, 'play', 'SHOT', 0, true, 29, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 6, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 7, 1, 1, 'play', '-10', NULL, true, 29, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 8, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 9, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 10, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 11, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 12, 1, 0, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (20, 13, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (21, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.moves VALUES (22, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (22, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (23, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 1, 1, 0, 'play', '1', NULL, true, 1, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 1, 1, 0, 'play', '-1', NULL, true, -1, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 2, 1, 1, 'play', '10', NULL, true, 9, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 2, 1, 1, 'play', '5', NULL, true, 6, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 3, 1, 0, 'play', '1', NULL, true, 7, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 3, 1, 0, 'play', '2', NULL, true, 11, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 4, 1, 1, 'play', '7', NULL, true, 18, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 4, 1, 1, 'play', '3', NULL, true, 10, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 5, 1, 0, 'play', '8', NULL, true, 18, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 5, 1, 0, 'play', '6', NULL, true, 24, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 6, 1, 1, 'play', '6', NULL, true, 30, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 6, 1, 1, 'play', '9', NULL, true, 27, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 7, 1, 0, 'play', '4', NULL, true, 31, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 7, 1, 0, 'play', '5', NULL, true, 35, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 8, 1, 1, 'play', '10', NULL, true, 45, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 8, 1, 1, 'play', '7', NULL, true, 38, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 9, 1, 0, 'play', 'DOUBLE', NULL, true, 38, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 9, 1, 0, 'play', '50', NULL, true, 95, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 10, 1, 1, 'play', '1', NULL, true, 96, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 10, 1, 1, 'play', '4', NULL, true, 42, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (25, 11, 1, 0, 'play', '50', NULL, true, 146, 0, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 11, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 12, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 1, 1, 0, 'play', '9', NULL, true, 9, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 2, 1, 1, 'play', '7', NULL, true, 16, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 3, 1, 0, 'play', '4', NULL, true, 20, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 13, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 14, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 4, 1, 1, 'play', '6', NULL, true, 26, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 5, 1, 0, 'play', '3', NULL, true, 29, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 15, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 16, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 6, 1, 1, 'play', '8', NULL, true, 37, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 7, 1, 0, 'play', 'TURN', NULL, true, 37, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (26, 17, 1, 1, 'play', '4', NULL, true, 104, 1, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 8, 1, 1, 'play', '3', NULL, true, 40, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 9, 1, 0, 'play', '4', NULL, true, 44, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (28, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (28, 2, 1, 1, 'play', '7', NULL, true, 17, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 10, 1, 1, 'play', '9', NULL, true, 53, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 11, 1, 0, 'play', 'SHOT', 1, true, 53, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (28, 3, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (28, 4, 1, 1, 'play', '6', NULL, true, 107, 1, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 12, 1, 1, 'play', '-1', NULL, true, 52, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 13, 1, 0, 'play', 'TURN', NULL, true, 52, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 14, 1, 1, 'play', '10', NULL, true, 62, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 15, 1, 0, 'play', '-10', NULL, true, 52, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 16, 1, 1, 'play', '6', NULL, true, 58, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 17, 1, 0, 'play', '10', NULL, true, 68, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 18, 1, 1, 'play', '8', NULL, true, 76, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 19, 1, 0, 'play', '7', NULL, true, 83, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 20, 1, 1, 'play', '10', NULL, true, 93, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 21, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.moves VALUES (27, 22, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2027-01-04 12:08:27.031327+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random', 'random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful', 'careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert', 'expert');
INSERT INTO public.name_parts VALUES ('faÿ', 'jOFetFmt', 'fay');
INSERT INTO public.name_parts VALUES ('hal', 'JgKBiJNA', 'hal');
INSERT INTO public.name_parts VALUES ('ivy', 'xl3FQfyV', 'ivy');
INSERT INTO public.name_parts VALUES ('jo', 'TGK5M3aT', 'jo');
INSERT INTO public.name_parts VALUES ('mal', 'GZk2OW5c', 'mal');
INSERT INTO public.name_parts VALUES ('gustav', 'faAK4EXw', 'gustav');
INSERT INTO public.name_parts VALUES ('removed-zfub6qug', 'ygjeGvS4', 'removed-zfub6qug');
INSERT INTO public.name_parts VALUES ('ada', 'HbFOkNeI', 'ada');
INSERT INTO public.name_parts VALUES ('ボブ', 'B6aVFINP', 'ボブ');
INSERT INTO public.name_parts VALUES ('cy', 'R2C8HiD3', 'cy');
INSERT INTO public.name_parts VALUES ('di', 'sBFbMjnd', 'di');
INSERT INTO public.name_parts VALUES ('last', 'eQQZEgK6', 'last');
INSERT INTO public.neu_version VALUES ('0003');
INSERT INTO public.outbox VALUES (101, '{"type":"game_opened","at":"2027-01-04T12:08:27.031327+00:00","game_id":"tdg93fQaaQgAtCOC","tournament_id":null,"player_ids":["eQQZEgK6"],"creator_id":"eQQZEgK6","private":true,"also_told":["eQQZEgK6"],"ranking":null,"reason":null,"seat_ids":["eQQZEgK6",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2027-01-04 13:06:55.018641+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('TGK5M3aT', 'jo', 'jo', false, '2a17654fb6028d57a01af7a1a3306c38c2de3f245f1ebab25be58c513be74dad', '2027-01-04 12:06:55.031327+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('sBFbMjnd', 'di', 'di', false, 'dd16ac6700c045e19fee03d5d71ac88b5b8968cc715d2dbca3098be1e8f93a09', '2027-01-04 12:08:27.031327+00', 2, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('JgKBiJNA', 'hal', 'hal', false, '859cd3fc074443a606390e0ba2e426a152733a3a2a3980aa8a8ecca90018628d', '2027-01-04 12:06:55.031327+00', 3, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('R2C8HiD3', 'cy', 'cy', false, 'c3c8a60952c898a5d740adf7671b1fe1d049b4c7a989a05b367cd70aadadc7a1', '2027-01-04 12:08:27.031327+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2027-01-04 13:06:55.018641+00', 5, 4, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('eQQZEgK6', 'last', 'last', false, '67028b61023f4b06cf0c7ccc2d636ae22e367efb6c6a1e82919613a2a0740e29', '2027-01-04 12:08:27.031327+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('faAK4EXw', 'Gustav', 'gustav', false, 'f47f5aa10123f96a1d8afa65cae829d07f03c9c6522d91e04062b1979d15c4d0', '2027-01-04 12:06:55.031327+00', 7, 3, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('xl3FQfyV', 'ivy', 'ivy', false, '743177f87f983c722858123f9e4dc2eb59495972c9e439b68d2fee2a046d4fe1', '2027-01-04 12:06:55.031327+00', 3, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('ygjeGvS4', 'removed-zfub6qug', 'removed-zfub6qug', false, 'removed:c0f86fc6925c64ba987f4149d9f6ea1204d825be2b82ae706a75a2df9c3a9336', '2027-01-04 12:06:55.031327+00', 0, 0, 0, 1200, 100, 1000, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.players VALUES ('GZk2OW5c', 'mal', 'mal', false, '9d76006c93de994f4a894ecf88f219510d041397b1f16009f07878c4526f16c3', '2027-01-04 12:06:55.031327+00', 3, 1, 0, 1200, 100, 1000, '2027-01-04 12:08:25.031327+00');
INSERT INTO public.players VALUES ('jOFetFmt', 'Faÿ', 'faÿ', false, 'f80b980fec78c36183f55e80a5a6b1f1dff5a71d9b8e8fff920937abaaef6812', '2027-01-04 12:06:55.031327+00', 5, 4, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2027-01-04 13:06:55.018641+00', 3, 2, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('B6aVFINP', 'ボブ', 'ボブ', false, '172a3ff7c33513029fc31794e136d11b5d2cad9d58c3f95d7867d3933bbd7e51', '2027-01-04 12:08:25.031327+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('HbFOkNeI', 'ada', 'ada', false, '135496729676510e4d3381d28b8d3eef52cb5cd1cbe2656980d7bc98ab8636fd', '2027-01-04 12:08:25.031327+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.rate_counts VALUES (29984406, 'register 127.0.0.1', 7);
INSERT INTO public.rate_counts VALUES (29984406, 'create jOFetFmt', 1);
INSERT INTO public.rate_counts VALUES (29984406, 'join faAK4EXw', 1);
INSERT INTO public.rate_counts VALUES (29984406, 'enter faAK4EXw V3RLHqMp6dw78uwi', 1);
INSERT INTO public.rate_counts VALUES (29984406, 'join JgKBiJNA', 2);
INSERT INTO public.rate_counts VALUES (29984406, 'enter JgKBiJNA V3RLHqMp6dw78uwi', 2);
INSERT INTO public.rate_counts VALUES (29984407, 'enter faAK4EXw oQL3kQb1oRmsc3x9', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'create faAK4EXw', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments faAK4EXw', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter faAK4EXw EFmoIhhWBHP6dQtN', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter JgKBiJNA SvxG6mowH3LV2eJH', 2);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments jOFetFmt', 6);
INSERT INTO public.rate_counts VALUES (29984407, 'enter faAK4EXw JpnGehGP374Lq8qb', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter JgKBiJNA JpnGehGP374Lq8qb', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'join xl3FQfyV', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter xl3FQfyV JpnGehGP374Lq8qb', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'join GZk2OW5c', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter GZk2OW5c JpnGehGP374Lq8qb', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'join TGK5M3aT', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'enter TGK5M3aT JpnGehGP374Lq8qb', 1);
INSERT INTO public.rate_counts VALUES (29984407, 'create jOFetFmt', 9);
INSERT INTO public.rate_counts VALUES (29984407, 'join faAK4EXw', 6);
INSERT INTO public.rate_counts VALUES (29984407, 'join JgKBiJNA', 4);
INSERT INTO public.rate_counts VALUES (29984408, 'create faAK4EXw', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'create jOFetFmt', 2);
INSERT INTO public.rate_counts VALUES (29984408, 'create GZk2OW5c', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games HbFOkNeI', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games 127.0.0.1', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'join B6aVFINP', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'create B6aVFINP', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'create HbFOkNeI', 7);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments R2C8HiD3', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'join sBFbMjnd', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'enter sBFbMjnd uubNpZpMrXkGF9Y1', 1);
INSERT INTO public.rate_counts VALUES (29984408, 'create R2C8HiD3', 2);
INSERT INTO public.rate_counts VALUES (29984408, 'register 127.0.0.1', 5);
INSERT INTO public.rate_counts VALUES (29984408, 'create eQQZEgK6', 1);
INSERT INTO public.ratings VALUES (1, 16, 'jOFetFmt', 1, false, '2027-01-04 12:08:25.031327+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 16, 'faAK4EXw', 2, false, '2027-01-04 12:08:25.031327+00', 1000, 979.9252391379256);
INSERT INTO public.ratings VALUES (3, 17, 'jOFetFmt', 1, false, '2027-01-04 12:08:25.031327+00', NULL, NULL);
INSERT INTO public.ratings VALUES (4, 17, 'GZk2OW5c', 2, false, '2027-01-04 12:08:25.031327+00', NULL, NULL);
INSERT INTO public.ratings VALUES (5, 23, 'HbFOkNeI', 1, false, '2027-01-04 12:08:27.031327+00', 1000, 1000);
INSERT INTO public.ratings VALUES (6, 23, 'B6aVFINP', 2, false, '2027-01-04 12:08:27.031327+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('jOFetFmt', '', '9ad54c12b11164c9e6803782cc2e7dc4', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('faAK4EXw', '', 'b4e6c81e54ac3f221fb29770f903e28d', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('JgKBiJNA', '', 'a6177232682a86f851cbdd4a1b9b4cc1', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('xl3FQfyV', '', '367c655a8511bc319f57596f680591d9', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('TGK5M3aT', '', '682a33b3fa8370fc7b47e253a1253e39', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('GZk2OW5c', '', '3b40d582231cfe3a3124926556013b4d', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('ygjeGvS4', '', '4209d152580a7c5e428c1913a44572d3', '', '2027-01-04 12:06:55.031327+00');
INSERT INTO public.receipts VALUES ('HbFOkNeI', '', 'f7897f93294801d2d07871bfb25e80c7', '', '2027-01-04 12:08:25.031327+00');
INSERT INTO public.receipts VALUES ('B6aVFINP', '', '239ff8daf97ff41d103f135333287a40', '', '2027-01-04 12:08:25.031327+00');
INSERT INTO public.receipts VALUES ('HbFOkNeI', 'old', 'd062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16', 'LJgZ7rhfPeWWsz5Q', '2027-01-04 12:08:25.031327+00');
INSERT INTO public.receipts VALUES ('R2C8HiD3', '', '16a32def9cb0f66adf88666008035a68', '', '2027-01-04 12:08:27.031327+00');
INSERT INTO public.receipts VALUES ('sBFbMjnd', '', '23c5860254a161b55df6c316b69f06ac', '', '2027-01-04 12:08:27.031327+00');
INSERT INTO public.receipts VALUES ('eQQZEgK6', '', 'd701d3e6991061bbd2fbc909d23b1289', '', '2027-01-04 12:08:27.031327+00');
INSERT INTO public.seats VALUES (1, 0, 'JgKBiJNA', 'finished', 3);
INSERT INTO public.seats VALUES (1, 1, 'faAK4EXw', 'finished', 2);
INSERT INTO public.seats VALUES (1, 2, 'jOFetFmt', 'finished', 1);
INSERT INTO public.seats VALUES (2, 0, 'jOFetFmt', 'finished', 2);
INSERT INTO public.seats VALUES (2, 1, 'faAK4EXw', 'finished', 1);
INSERT INTO public.seats VALUES (3, 0, 'jOFetFmt', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 1, 'faAK4EXw', 'cancelled', NULL);
INSERT INTO public.seats VALUES (9, 0, 'TGK5M3aT', 'playing', NULL);
INSERT INTO public.seats VALUES (9, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 0, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (4, 1, 'faAK4EXw', 'finished', 2);
INSERT INTO public.seats VALUES (5, 0, 'JgKBiJNA', 'finished', 2);
INSERT INTO public.seats VALUES (5, 1, 'xl3FQfyV', 'finished', 1);
INSERT INTO public.seats VALUES (7, 0, 'faAK4EXw', 'finished', 1);
INSERT INTO public.seats VALUES (7, 1, 'JgKBiJNA', 'finished', 2);
INSERT INTO public.seats VALUES (11, 0, 'faAK4EXw', 'playing', NULL);
INSERT INTO public.seats VALUES (11, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 0, 'jOFetFmt', 'finished', 1);
INSERT INTO public.seats VALUES (12, 1, 'faAK4EXw', 'finished', 2);
INSERT INTO public.seats VALUES (13, 0, 'jOFetFmt', 'waiting', NULL);
INSERT INTO public.seats VALUES (14, 0, 'jOFetFmt', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 1, 'faAK4EXw', 'playing', NULL);
INSERT INTO public.seats VALUES (15, 0, 'jOFetFmt', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 2, 'JgKBiJNA', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 6, 'bot-expert', 'waiting', NULL);
INSERT INTO public.seats VALUES (16, 0, 'jOFetFmt', 'finished', 1);
INSERT INTO public.seats VALUES (16, 1, 'faAK4EXw', 'finished', 2);
INSERT INTO public.seats VALUES (17, 0, 'jOFetFmt', 'finished', 1);
INSERT INTO public.seats VALUES (17, 1, 'GZk2OW5c', 'finished', 2);
INSERT INTO public.seats VALUES (8, 0, 'xl3FQfyV', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'GZk2OW5c', 'finished', 1);
INSERT INTO public.seats VALUES (10, 0, 'faAK4EXw', 'finished', 1);
INSERT INTO public.seats VALUES (10, 1, 'xl3FQfyV', 'finished', 2);
INSERT INTO public.seats VALUES (6, 0, 'GZk2OW5c', 'finished', 2);
INSERT INTO public.seats VALUES (6, 1, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (18, 0, 'HbFOkNeI', 'waiting', NULL);
INSERT INTO public.seats VALUES (18, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (19, 0, 'HbFOkNeI', 'cancelled', NULL);
INSERT INTO public.seats VALUES (20, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (20, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (21, 0, 'HbFOkNeI', 'playing', NULL);
INSERT INTO public.seats VALUES (21, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 0, 'HbFOkNeI', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 1, 'B6aVFINP', 'playing', NULL);
INSERT INTO public.seats VALUES (23, 0, 'HbFOkNeI', 'finished', 1);
INSERT INTO public.seats VALUES (23, 1, 'B6aVFINP', 'finished', 2);
INSERT INTO public.seats VALUES (24, 0, 'HbFOkNeI', 'waiting', NULL);
INSERT INTO public.seats VALUES (25, 0, 'R2C8HiD3', 'finished', 2);
INSERT INTO public.seats VALUES (25, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (26, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (26, 1, 'sBFbMjnd', 'finished', 2);
INSERT INTO public.seats VALUES (28, 0, 'sBFbMjnd', 'finished', 1);
INSERT INTO public.seats VALUES (28, 1, 'bot-careful', 'finished', 2);
INSERT INTO public.seats VALUES (27, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (27, 1, 'R2C8HiD3', 'finished', 2);
INSERT INTO public.seats VALUES (29, 0, 'R2C8HiD3', 'playing', NULL);
INSERT INTO public.seats VALUES (29, 1, 'sBFbMjnd', 'playing', NULL);
INSERT INTO public.seats VALUES (30, 0, 'R2C8HiD3', 'waiting', NULL);
INSERT INTO public.seats VALUES (31, 0, 'eQQZEgK6', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'V3RLHqMp6dw78uwi', 'Tournament of 2027-01-04', 'finished', 10, 'jOFetFmt', '2027-01-04 12:06:55.031327+00', NULL, '2027-01-04 12:06:55.031327+00', '2027-01-04 12:07:55.031327+00', NULL, true, 2, 3, 5, 1, 2, 2, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jOFetFmt","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"faAK4EXw","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"JgKBiJNA","parallel":0,"bot":false,"in_person":false,"parallel_since":1799064437.031327,"left":"absent","left_at":1799064457.031327,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]', 'null', '[]', '[]', '{"outlasted":[[0,1,1],[1,0,1],[0,0,0]],"games":[2,2,1],"squares":[4,2,0]}', NULL, false, 10);
INSERT INTO public.tournaments VALUES (2, 'oQL3kQb1oRmsc3x9', 'Tournament of 2027-01-04', 'cancelled', 6, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, '2027-01-04 12:07:55.031327+00', NULL, 'cancelled_by_creator', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jOFetFmt","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"faAK4EXw","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (4, 'rthT2bX7JtnVRf3c', 'Tournament of 2027-01-04', 'waiting', 1, 'faAK4EXw', '2027-01-04 12:07:55.031327+00', '2027-01-11 12:07:55.031327+00', NULL, NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 0, '2027-01-11 12:07:55.031327+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"faAK4EXw","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', '["jOFetFmt","JgKBiJNA"]', '["jOFetFmt","JgKBiJNA"]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (5, 'EFmoIhhWBHP6dQtN', 'Tournament of 2027-01-04', 'waiting', 2, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, NULL, NULL, NULL, true, 2, 2, 60, 1, 0, 0, 0, '2027-02-03 12:07:55.031327+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jOFetFmt","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"faAK4EXw","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (3, 'wz5eOdBnlldXjhcC', 'Tournament of 2027-01-04', 'cancelled', 2, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', '2027-01-04 12:07:56.031327+00', NULL, NULL, 'too_few_entrants', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jOFetFmt","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (6, 'SvxG6mowH3LV2eJH', 'Tournament of 2027-01-04', 'playing', 8, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, '2027-01-04 12:07:55.031327+00', NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 2, '2027-01-05 12:08:25.031327+00', '2027-01-04 12:08:25.031327+00', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jOFetFmt","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"JgKBiJNA","parallel":0,"bot":false,"in_person":false,"parallel_since":1799064475.031327,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, '{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}', false, 86400);
INSERT INTO public.tournaments VALUES (8, 'uubNpZpMrXkGF9Y1', 'Tournament of 2027-01-04', 'playing', 7, 'R2C8HiD3', '2027-01-04 12:08:27.031327+00', NULL, '2027-01-04 12:08:27.031327+00', NULL, NULL, true, 4, 2, 30, 1, 5, 4, 7, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"R2C8HiD3","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"sBFbMjnd","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]', '["sBFbMjnd"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,1],[0,1,0]],"games":[2,4,2],"squares":[0,3,1]}', '{"met":[[0,2,1],[2,0,2],[1,2,0]],"after":[[0,-1,0],[-1,0,-1],[-1,-1,0]],"sat":[[2,1,0,0,0,0,0],[2,2,0,0,0,0,0],[1,2,0,0,0,0,0]]}', false, 300);
INSERT INTO public.tournaments VALUES (7, 'JpnGehGP374Lq8qb', 'Tournament of 2027-01-04', 'playing', 17, 'jOFetFmt', '2027-01-04 12:07:55.031327+00', NULL, '2027-01-04 12:07:55.031327+00', NULL, NULL, true, 2, 2, 604800, 2, 8, 6, 3, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"faAK4EXw","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"JgKBiJNA","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799064475.031327,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"xl3FQfyV","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799064475.031327,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"GZk2OW5c","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799064505.031327,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"TGK5M3aT","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '["xl3FQfyV"]', '{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}', '{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}', true, 300);
SELECT pg_catalog.setval('public.games_number_seq', 31, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_number_seq', 101, true);
SELECT pg_catalog.setval('public.ratings_number_seq', 6, true);
SELECT pg_catalog.setval('public.tournaments_number_seq', 8, true);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (player_id, tournament_number);
ALTER TABLE ONLY public.event_topics
    ADD CONSTRAINT event_topics_pkey PRIMARY KEY (topic, number);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id, player_id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (id, player_id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (player_id, opponent_id, private);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_number, step);
ALTER TABLE ONLY public.name_parts
    ADD CONSTRAINT name_parts_pkey PRIMARY KEY (part, player_id);
ALTER TABLE ONLY public.neu_version
    ADD CONSTRAINT neu_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rate_counts
    ADD CONSTRAINT rate_counts_pkey PRIMARY KEY (minute, key);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_number, seat);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.unfinished_commands
    ADD CONSTRAINT unfinished_commands_pkey PRIMARY KEY (name, player_id);
CREATE INDEX games_by_creator ON public.games USING btree (creator_id, number) WHERE (finished_at IS NOT NULL);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_end ON public.games USING btree (finished_at, number) WHERE (finished_at IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX games_by_kind ON public.games USING btree (private, rated, number) WHERE (finished_at IS NOT NULL);
CREATE INDEX games_by_kind_and_end ON public.games USING btree (private, rated, finished_at, number) WHERE (finished_at IS NOT NULL);
CREATE INDEX games_by_match ON public.games USING btree (match_key, number) WHERE (match_key IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, number);
CREATE INDEX games_by_tournament ON public.games USING btree (tournament_id, number) WHERE (tournament_id IS NOT NULL);
CREATE INDEX games_by_turn ON public.games USING btree (turn_player_id, turn_since, number) WHERE (turn_player_id IS NOT NULL);
CREATE INDEX games_to_count ON public.games USING btree (tournament_id, number) WHERE ((tournament_id IS NOT NULL) AND (counted IS NULL) AND (status = ANY (ARRAY['finished'::text, 'cancelled'::text])));
CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id, at, id);
CREATE INDEX leases_by_time ON public.leases USING btree (until);
CREATE INDEX name_parts_by_plain ON public.name_parts USING btree (plain);
CREATE UNIQUE INDEX players_by_name ON public.players USING btree (name_key, bot);
CREATE INDEX players_by_rating ON public.players USING btree (rating, id) WHERE ((matches_played > 0) AND (banned_at IS NULL));
CREATE UNIQUE INDEX players_by_token ON public.players USING btree (token_hash);
CREATE INDEX ratings_by_player ON public.ratings USING btree (player_id, number);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id, game_number);
CREATE INDEX seats_by_player_and_status ON public.seats USING btree (player_id, status, game_number);
CREATE INDEX tournaments_by_creator ON public.tournaments USING btree (creator_id, status);
CREATE INDEX tournaments_by_due_time ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX tournaments_by_id ON public.tournaments USING btree (id);
CREATE INDEX tournaments_by_status ON public.tournaments USING btree (status, number);
CREATE INDEX unfinished_games_by_creator ON public.games USING btree (creator_id) WHERE (status = ANY (ARRAY['waiting'::text, 'playing'::text]));
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_number_fkey FOREIGN KEY (tournament_number) REFERENCES public.tournaments(number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
