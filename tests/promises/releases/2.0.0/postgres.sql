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
INSERT INTO public.entrants VALUES ('jLych5do', 1);
INSERT INTO public.entrants VALUES ('St0TodKk', 1);
INSERT INTO public.entrants VALUES ('AxHKAPDT', 1);
INSERT INTO public.entrants VALUES ('jLych5do', 2);
INSERT INTO public.entrants VALUES ('St0TodKk', 2);
INSERT INTO public.entrants VALUES ('jLych5do', 3);
INSERT INTO public.entrants VALUES ('St0TodKk', 4);
INSERT INTO public.entrants VALUES ('jLych5do', 5);
INSERT INTO public.entrants VALUES ('St0TodKk', 5);
INSERT INTO public.entrants VALUES ('jLych5do', 6);
INSERT INTO public.entrants VALUES ('AxHKAPDT', 6);
INSERT INTO public.entrants VALUES ('bot-random', 7);
INSERT INTO public.entrants VALUES ('St0TodKk', 7);
INSERT INTO public.entrants VALUES ('AxHKAPDT', 7);
INSERT INTO public.entrants VALUES ('ssijOC4h', 7);
INSERT INTO public.entrants VALUES ('SKgtvCOF', 7);
INSERT INTO public.entrants VALUES ('eemz4XEd', 7);
INSERT INTO public.entrants VALUES ('bot-careful', 8);
INSERT INTO public.entrants VALUES ('cy6AXdVS', 8);
INSERT INTO public.entrants VALUES ('xjtIvfnx', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 2);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 2);
INSERT INTO public.event_topics VALUES ('private tournament_started St0TodKk', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started jLych5do', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started AxHKAPDT', 3);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 4);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 4);
INSERT INTO public.event_topics VALUES ('private game_started AxHKAPDT', 4);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 6);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 7);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 7);
INSERT INTO public.event_topics VALUES ('private game_finished AxHKAPDT', 7);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 8);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 9);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 9);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 10);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 10);
INSERT INTO public.event_topics VALUES ('private tournament_finished St0TodKk', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished jLych5do', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished AxHKAPDT', 11);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 12);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 12);
INSERT INTO public.event_topics VALUES ('private tournament_started St0TodKk', 13);
INSERT INTO public.event_topics VALUES ('private tournament_started jLych5do', 13);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 14);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 14);
INSERT INTO public.event_topics VALUES ('private tournament_finished St0TodKk', 15);
INSERT INTO public.event_topics VALUES ('private tournament_finished jLych5do', 15);
INSERT INTO public.event_topics VALUES ('private game_cancelled St0TodKk', 16);
INSERT INTO public.event_topics VALUES ('private game_cancelled jLych5do', 16);
INSERT INTO public.event_topics VALUES ('private invited St0TodKk', 17);
INSERT INTO public.event_topics VALUES ('private invited jLych5do', 17);
INSERT INTO public.event_topics VALUES ('private invited AxHKAPDT', 17);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 20);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 20);
INSERT INTO public.event_topics VALUES ('private tournament_started jLych5do', 21);
INSERT INTO public.event_topics VALUES ('private tournament_started AxHKAPDT', 21);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed ssijOC4h', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 25);
INSERT INTO public.event_topics VALUES ('private seat_changed SKgtvCOF', 25);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-random', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started AxHKAPDT', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started SKgtvCOF', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started St0TodKk', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started jLych5do', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started ssijOC4h', 26);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 27);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 27);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 27);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 28);
INSERT INTO public.event_topics VALUES ('private game_started ssijOC4h', 28);
INSERT INTO public.event_topics VALUES ('private game_started AxHKAPDT', 28);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 29);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 29);
INSERT INTO public.event_topics VALUES ('private game_started SKgtvCOF', 29);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 30);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 30);
INSERT INTO public.event_topics VALUES ('private game_started AxHKAPDT', 30);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 31);
INSERT INTO public.event_topics VALUES ('private game_started ssijOC4h', 31);
INSERT INTO public.event_topics VALUES ('private game_started SKgtvCOF', 31);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 32);
INSERT INTO public.event_topics VALUES ('private seat_changed eemz4XEd', 32);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 33);
INSERT INTO public.event_topics VALUES ('private game_started eemz4XEd', 33);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 33);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 34);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 34);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 34);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 35);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 35);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 36);
INSERT INTO public.event_topics VALUES ('private game_finished ssijOC4h', 36);
INSERT INTO public.event_topics VALUES ('private game_finished AxHKAPDT', 36);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 37);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 37);
INSERT INTO public.event_topics VALUES ('private game_finished AxHKAPDT', 37);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 38);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 38);
INSERT INTO public.event_topics VALUES ('private game_started ssijOC4h', 38);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 39);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 39);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 39);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 40);
INSERT INTO public.event_topics VALUES ('private seat_changed ssijOC4h', 40);
INSERT INTO public.event_topics VALUES ('private game_opened jLych5do', 41);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 42);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 42);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 43);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 43);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 44);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 44);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 45);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 45);
INSERT INTO public.event_topics VALUES ('private game_opened St0TodKk', 46);
INSERT INTO public.event_topics VALUES ('private game_opened jLych5do', 46);
INSERT INTO public.event_topics VALUES ('private invited St0TodKk', 47);
INSERT INTO public.event_topics VALUES ('private invited jLych5do', 47);
INSERT INTO public.event_topics VALUES ('private game_opened jLych5do', 48);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 49);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 49);
INSERT INTO public.event_topics VALUES ('private game_started St0TodKk', 50);
INSERT INTO public.event_topics VALUES ('private game_started jLych5do', 50);
INSERT INTO public.event_topics VALUES ('private clock_set St0TodKk', 51);
INSERT INTO public.event_topics VALUES ('private clock_set jLych5do', 51);
INSERT INTO public.event_topics VALUES ('private game_opened bot-expert', 52);
INSERT INTO public.event_topics VALUES ('private game_opened jLych5do', 52);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed St0TodKk', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed AxHKAPDT', 55);
INSERT INTO public.event_topics VALUES ('game_opened ', 56);
INSERT INTO public.event_topics VALUES ('game_opened jLych5do', 56);
INSERT INTO public.event_topics VALUES ('seat_changed ', 57);
INSERT INTO public.event_topics VALUES ('seat_changed St0TodKk', 57);
INSERT INTO public.event_topics VALUES ('seat_changed jLych5do', 57);
INSERT INTO public.event_topics VALUES ('game_started ', 58);
INSERT INTO public.event_topics VALUES ('game_started St0TodKk', 58);
INSERT INTO public.event_topics VALUES ('game_started jLych5do', 58);
INSERT INTO public.event_topics VALUES ('seat_changed ', 59);
INSERT INTO public.event_topics VALUES ('seat_changed St0TodKk', 59);
INSERT INTO public.event_topics VALUES ('seat_changed jLych5do', 59);
INSERT INTO public.event_topics VALUES ('game_finished ', 60);
INSERT INTO public.event_topics VALUES ('game_finished St0TodKk', 60);
INSERT INTO public.event_topics VALUES ('game_finished jLych5do', 60);
INSERT INTO public.event_topics VALUES ('game_opened ', 61);
INSERT INTO public.event_topics VALUES ('game_opened jLych5do', 61);
INSERT INTO public.event_topics VALUES ('seat_changed ', 62);
INSERT INTO public.event_topics VALUES ('seat_changed jLych5do', 62);
INSERT INTO public.event_topics VALUES ('seat_changed SKgtvCOF', 62);
INSERT INTO public.event_topics VALUES ('game_started ', 63);
INSERT INTO public.event_topics VALUES ('game_started jLych5do', 63);
INSERT INTO public.event_topics VALUES ('game_started SKgtvCOF', 63);
INSERT INTO public.event_topics VALUES ('seat_changed ', 64);
INSERT INTO public.event_topics VALUES ('seat_changed jLych5do', 64);
INSERT INTO public.event_topics VALUES ('seat_changed SKgtvCOF', 64);
INSERT INTO public.event_topics VALUES ('game_finished ', 65);
INSERT INTO public.event_topics VALUES ('game_finished jLych5do', 65);
INSERT INTO public.event_topics VALUES ('game_finished SKgtvCOF', 65);
INSERT INTO public.event_topics VALUES ('private seat_changed jLych5do', 66);
INSERT INTO public.event_topics VALUES ('private seat_changed SKgtvCOF', 66);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 67);
INSERT INTO public.event_topics VALUES ('private game_finished ssijOC4h', 67);
INSERT INTO public.event_topics VALUES ('private game_finished SKgtvCOF', 67);
INSERT INTO public.event_topics VALUES ('private game_finished St0TodKk', 68);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 68);
INSERT INTO public.event_topics VALUES ('private game_finished ssijOC4h', 68);
INSERT INTO public.event_topics VALUES ('private game_finished jLych5do', 69);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 69);
INSERT INTO public.event_topics VALUES ('private game_finished SKgtvCOF', 69);
INSERT INTO public.event_topics VALUES ('private tournament_finished jLych5do', 70);
INSERT INTO public.event_topics VALUES ('game_opened ', 71);
INSERT INTO public.event_topics VALUES ('game_opened bot-careful', 71);
INSERT INTO public.event_topics VALUES ('game_opened ijpJsbXl', 71);
INSERT INTO public.event_topics VALUES ('game_opened ', 72);
INSERT INTO public.event_topics VALUES ('game_opened ijpJsbXl', 72);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 73);
INSERT INTO public.event_topics VALUES ('game_cancelled ijpJsbXl', 73);
INSERT INTO public.event_topics VALUES ('game_started ', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 74);
INSERT INTO public.event_topics VALUES ('game_started ijpJsbXl', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 74);
INSERT INTO public.event_topics VALUES ('game_finished ', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 75);
INSERT INTO public.event_topics VALUES ('game_finished ijpJsbXl', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 75);
INSERT INTO public.event_topics VALUES ('private game_started ijpJsbXl', 76);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 76);
INSERT INTO public.event_topics VALUES ('game_opened ', 77);
INSERT INTO public.event_topics VALUES ('game_opened ijpJsbXl', 77);
INSERT INTO public.event_topics VALUES ('seat_changed ', 78);
INSERT INTO public.event_topics VALUES ('seat_changed ijpJsbXl', 78);
INSERT INTO public.event_topics VALUES ('seat_changed mJW7ZeAH', 78);
INSERT INTO public.event_topics VALUES ('game_started ', 79);
INSERT INTO public.event_topics VALUES ('game_started ijpJsbXl', 79);
INSERT INTO public.event_topics VALUES ('game_started mJW7ZeAH', 79);
INSERT INTO public.event_topics VALUES ('seat_changed ', 80);
INSERT INTO public.event_topics VALUES ('seat_changed ijpJsbXl', 80);
INSERT INTO public.event_topics VALUES ('seat_changed mJW7ZeAH', 80);
INSERT INTO public.event_topics VALUES ('game_opened ', 81);
INSERT INTO public.event_topics VALUES ('game_opened ijpJsbXl', 81);
INSERT INTO public.event_topics VALUES ('seat_changed ', 82);
INSERT INTO public.event_topics VALUES ('seat_changed ijpJsbXl', 82);
INSERT INTO public.event_topics VALUES ('seat_changed mJW7ZeAH', 82);
INSERT INTO public.event_topics VALUES ('game_started ', 83);
INSERT INTO public.event_topics VALUES ('game_started ijpJsbXl', 83);
INSERT INTO public.event_topics VALUES ('game_started mJW7ZeAH', 83);
INSERT INTO public.event_topics VALUES ('seat_changed ', 84);
INSERT INTO public.event_topics VALUES ('seat_changed ijpJsbXl', 84);
INSERT INTO public.event_topics VALUES ('seat_changed mJW7ZeAH', 84);
INSERT INTO public.event_topics VALUES ('game_finished ', 85);
INSERT INTO public.event_topics VALUES ('game_finished ijpJsbXl', 85);
INSERT INTO public.event_topics VALUES ('game_finished mJW7ZeAH', 85);
INSERT INTO public.event_topics VALUES ('game_opened ', 86);
INSERT INTO public.event_topics VALUES ('game_opened ijpJsbXl', 86);
INSERT INTO public.event_topics VALUES ('private invited xjtIvfnx', 87);
INSERT INTO public.event_topics VALUES ('private invited cy6AXdVS', 87);
INSERT INTO public.event_topics VALUES ('private seat_changed xjtIvfnx', 88);
INSERT INTO public.event_topics VALUES ('private seat_changed cy6AXdVS', 88);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started cy6AXdVS', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started xjtIvfnx', 89);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 90);
INSERT INTO public.event_topics VALUES ('private game_started cy6AXdVS', 90);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 91);
INSERT INTO public.event_topics VALUES ('private game_started cy6AXdVS', 91);
INSERT INTO public.event_topics VALUES ('private game_started xjtIvfnx', 91);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 92);
INSERT INTO public.event_topics VALUES ('private game_finished cy6AXdVS', 92);
INSERT INTO public.event_topics VALUES ('private game_finished xjtIvfnx', 92);
INSERT INTO public.event_topics VALUES ('private game_started xjtIvfnx', 93);
INSERT INTO public.event_topics VALUES ('private game_started cy6AXdVS', 93);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 93);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 94);
INSERT INTO public.event_topics VALUES ('private game_finished cy6AXdVS', 94);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 95);
INSERT INTO public.event_topics VALUES ('private game_started cy6AXdVS', 95);
INSERT INTO public.event_topics VALUES ('private game_finished xjtIvfnx', 96);
INSERT INTO public.event_topics VALUES ('private game_finished cy6AXdVS', 96);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 96);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 97);
INSERT INTO public.event_topics VALUES ('private game_finished cy6AXdVS', 97);
INSERT INTO public.event_topics VALUES ('private game_started xjtIvfnx', 98);
INSERT INTO public.event_topics VALUES ('private game_started cy6AXdVS', 98);
INSERT INTO public.event_topics VALUES ('private game_opened xjtIvfnx', 99);
INSERT INTO public.event_topics VALUES ('private game_opened cy6AXdVS', 99);
INSERT INTO public.event_topics VALUES ('private invited xjtIvfnx', 100);
INSERT INTO public.event_topics VALUES ('private invited cy6AXdVS', 100);
INSERT INTO public.events VALUES (1, '{"type":"seat_changed","at":"2027-01-04T10:27:46.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (2, '{"type":"seat_changed","at":"2027-01-04T10:27:46.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (3, '{"type":"tournament_started","at":"2027-01-04T10:27:46.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["jLych5do","St0TodKk","AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2027-01-04T10:27:46.941359+00:00","game_id":"kGvWBkchuaQqz3rZ","tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT","St0TodKk","jLych5do"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (5, '{"type":"seat_changed","at":"2027-01-04T10:27:46.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (6, '{"type":"seat_changed","at":"2027-01-04T10:28:08.941359+00:00","game_id":"kGvWBkchuaQqz3rZ","tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":["AxHKAPDT","St0TodKk","jLych5do"],"ranking":null,"reason":"lost_on_time","seat_ids":["AxHKAPDT","St0TodKk","jLych5do"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2027-01-04T10:28:18.941359+00:00","game_id":"kGvWBkchuaQqz3rZ","tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT","St0TodKk","jLych5do"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,2,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (8, '{"type":"seat_changed","at":"2027-01-04T10:28:30.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (9, '{"type":"game_started","at":"2027-01-04T10:28:32.941359+00:00","game_id":"uBWbxjevtagGU8PV","tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_finished","at":"2027-01-04T10:28:56.941359+00:00","game_id":"uBWbxjevtagGU8PV","tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (11, '{"type":"tournament_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"pZ8LVSA9BleU3ktQ","player_ids":["jLych5do","St0TodKk","AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,0,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (12, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"fnHZZoREe2SJdxxm","player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (13, '{"type":"tournament_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"fnHZZoREe2SJdxxm","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"aOPaSwPI7tg68i2j","tournament_id":"fnHZZoREe2SJdxxm","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (15, '{"type":"tournament_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"fnHZZoREe2SJdxxm","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_cancelled","at":"2027-01-04T10:28:58.941359+00:00","game_id":"aOPaSwPI7tg68i2j","tournament_id":"fnHZZoREe2SJdxxm","player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (17, '{"type":"invited","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"QTfIffXPlvFTpQrB","player_ids":["jLych5do","AxHKAPDT"],"creator_id":"St0TodKk","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (18, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"NpZyxAnTMBUTUpop","player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (19, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"naU0hsq9b3GIyhe5","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (20, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"naU0hsq9b3GIyhe5","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (21, '{"type":"tournament_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"naU0hsq9b3GIyhe5","player_ids":["jLych5do","AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (22, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (23, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (24, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (25, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["SKgtvCOF"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (26, '{"type":"tournament_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["bot-random","St0TodKk","AxHKAPDT","ssijOC4h","SKgtvCOF"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (27, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"v8ObFGzVqQ1bhhgt","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["bot-random","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (28, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"aVmOuwwQk0NY4UkX","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["AxHKAPDT","ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (29, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"MPzjFMZlw0l7f6Xr","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["SKgtvCOF","bot-random"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (30, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"JjeWsyyva0i6HH8I","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk","AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (31, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"tFS47VIM6xds1MJq","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["ssijOC4h","SKgtvCOF"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (32, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["eemz4XEd"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (33, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"tlNK7R1WiYDTx5n2","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["eemz4XEd","bot-random"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (34, '{"type":"game_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":"v8ObFGzVqQ1bhhgt","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["bot-random","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (35, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (36, '{"type":"game_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":"aVmOuwwQk0NY4UkX","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["AxHKAPDT","ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (37, '{"type":"game_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":"JjeWsyyva0i6HH8I","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk","AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (38, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"HWRWQvKX49H8cVK9","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk","ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (39, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"tgjfdmVrUwGJ1BH7","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk","bot-random"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (40, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (41, '{"type":"game_opened","at":"2027-01-04T10:28:58.941359+00:00","game_id":"Zd0Dap68sEPU4CdD","tournament_id":null,"player_ids":["jLych5do"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (42, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":"Zd0Dap68sEPU4CdD","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (43, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"Zd0Dap68sEPU4CdD","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (44, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":"Zd0Dap68sEPU4CdD","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"resigned","seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (45, '{"type":"game_finished","at":"2027-01-04T10:28:58.941359+00:00","game_id":"Zd0Dap68sEPU4CdD","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (46, '{"type":"game_opened","at":"2027-01-04T10:28:58.941359+00:00","game_id":"yxlua3nyYpQi5gHD","tournament_id":null,"player_ids":["jLych5do"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null],"kept_ids":[null,"St0TodKk"],"turn_seconds":null}');
INSERT INTO public.events VALUES (47, '{"type":"invited","at":"2027-01-04T10:28:58.941359+00:00","game_id":"yxlua3nyYpQi5gHD","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (48, '{"type":"game_opened","at":"2027-01-04T10:28:58.941359+00:00","game_id":"anIDR7cIJMlRQ0c4","tournament_id":null,"player_ids":["jLych5do"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (49, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":"anIDR7cIJMlRQ0c4","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (50, '{"type":"game_started","at":"2027-01-04T10:28:58.941359+00:00","game_id":"anIDR7cIJMlRQ0c4","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (51, '{"type":"clock_set","at":"2027-01-04T10:28:58.941359+00:00","game_id":"anIDR7cIJMlRQ0c4","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":null,"seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO public.events VALUES (52, '{"type":"game_opened","at":"2027-01-04T10:28:58.941359+00:00","game_id":"WRLQkFvhpOHsqVSm","tournament_id":null,"player_ids":["jLych5do","bot-expert"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","bot-expert"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (53, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":"WRLQkFvhpOHsqVSm","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","St0TodKk",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (54, '{"type":"seat_changed","at":"2027-01-04T10:28:58.941359+00:00","game_id":"WRLQkFvhpOHsqVSm","tournament_id":null,"player_ids":["AxHKAPDT"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","St0TodKk","AxHKAPDT","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","St0TodKk","AxHKAPDT",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (55, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"WRLQkFvhpOHsqVSm","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":"jLych5do","private":true,"also_told":["jLych5do","AxHKAPDT","bot-expert","St0TodKk"],"ranking":null,"reason":"away","seat_ids":["jLych5do",null,"AxHKAPDT",null,null,null,"bot-expert"],"kept_ids":[null,"St0TodKk",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO public.events VALUES (56, '{"type":"game_opened","at":"2027-01-04T10:29:28.941359+00:00","game_id":"ceV5iMdjGfeWy39D","tournament_id":null,"player_ids":["jLych5do"],"creator_id":null,"private":false,"also_told":["jLych5do"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (57, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"ceV5iMdjGfeWy39D","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":null,"private":false,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (58, '{"type":"game_started","at":"2027-01-04T10:29:28.941359+00:00","game_id":"ceV5iMdjGfeWy39D","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (59, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"ceV5iMdjGfeWy39D","tournament_id":null,"player_ids":["St0TodKk"],"creator_id":null,"private":false,"also_told":["jLych5do","St0TodKk"],"ranking":null,"reason":"resigned","seat_ids":["jLych5do","St0TodKk"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (60, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"ceV5iMdjGfeWy39D","tournament_id":null,"player_ids":["jLych5do","St0TodKk"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (61, '{"type":"game_opened","at":"2027-01-04T10:29:28.941359+00:00","game_id":"bKKtm3IGU7wOjPzX","tournament_id":null,"player_ids":["jLych5do"],"creator_id":null,"private":false,"also_told":["jLych5do"],"ranking":null,"reason":null,"seat_ids":["jLych5do",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (62, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"bKKtm3IGU7wOjPzX","tournament_id":null,"player_ids":["SKgtvCOF"],"creator_id":null,"private":false,"also_told":["jLych5do","SKgtvCOF"],"ranking":null,"reason":"taken","seat_ids":["jLych5do","SKgtvCOF"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (63, '{"type":"game_started","at":"2027-01-04T10:29:28.941359+00:00","game_id":"bKKtm3IGU7wOjPzX","tournament_id":null,"player_ids":["jLych5do","SKgtvCOF"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (64, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"bKKtm3IGU7wOjPzX","tournament_id":null,"player_ids":["SKgtvCOF"],"creator_id":null,"private":false,"also_told":["jLych5do","SKgtvCOF"],"ranking":null,"reason":"resigned","seat_ids":["jLych5do","SKgtvCOF"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (65, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"bKKtm3IGU7wOjPzX","tournament_id":null,"player_ids":["jLych5do","SKgtvCOF"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (66, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":null,"tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["SKgtvCOF"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (67, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"tFS47VIM6xds1MJq","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["ssijOC4h","SKgtvCOF"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (68, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"HWRWQvKX49H8cVK9","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["St0TodKk","ssijOC4h"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (69, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"MPzjFMZlw0l7f6Xr","tournament_id":"LXHWWrUEDMPLdFpT","player_ids":["SKgtvCOF","bot-random"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (70, '{"type":"tournament_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":null,"tournament_id":"Vr5cpzWRMvwFtuJF","player_ids":["jLych5do"],"creator_id":"jLych5do","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (71, '{"type":"game_opened","at":"2027-01-04T10:29:28.941359+00:00","game_id":"KrPMq5O2y3pafCw2","tournament_id":null,"player_ids":["ijpJsbXl","bot-careful"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl","bot-careful"],"ranking":null,"reason":null,"seat_ids":["ijpJsbXl",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (72, '{"type":"game_opened","at":"2027-01-04T10:29:28.941359+00:00","game_id":"OyiR9Hu8LXOg1rd9","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl"],"ranking":null,"reason":null,"seat_ids":["ijpJsbXl",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (73, '{"type":"game_cancelled","at":"2027-01-04T10:29:28.941359+00:00","game_id":"OyiR9Hu8LXOg1rd9","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (74, '{"type":"game_started","at":"2027-01-04T10:29:28.941359+00:00","game_id":"DFrkgMNGCdjYEyRd","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"ijpJsbXl","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (75, '{"type":"game_finished","at":"2027-01-04T10:29:28.941359+00:00","game_id":"DFrkgMNGCdjYEyRd","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"ijpJsbXl","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (76, '{"type":"game_started","at":"2027-01-04T10:29:28.941359+00:00","game_id":"sTVmlFsPJ6zHNI8N","tournament_id":null,"player_ids":["ijpJsbXl","bot-expert"],"creator_id":"ijpJsbXl","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (77, '{"type":"game_opened","at":"2027-01-04T10:29:28.941359+00:00","game_id":"aRJFq5jwpd1BfCQ2","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl"],"ranking":null,"reason":null,"seat_ids":["ijpJsbXl",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (78, '{"type":"seat_changed","at":"2027-01-04T10:29:28.941359+00:00","game_id":"aRJFq5jwpd1BfCQ2","tournament_id":null,"player_ids":["mJW7ZeAH"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl","mJW7ZeAH"],"ranking":null,"reason":"taken","seat_ids":["ijpJsbXl","mJW7ZeAH"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (79, '{"type":"game_started","at":"2027-01-04T10:29:28.941359+00:00","game_id":"aRJFq5jwpd1BfCQ2","tournament_id":null,"player_ids":["ijpJsbXl","mJW7ZeAH"],"creator_id":"ijpJsbXl","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (80, '{"type":"seat_changed","at":"2027-01-04T10:29:30.941359+00:00","game_id":"aRJFq5jwpd1BfCQ2","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":"ijpJsbXl","private":false,"also_told":["ijpJsbXl","mJW7ZeAH"],"ranking":null,"reason":"timed_out","seat_ids":["ijpJsbXl","mJW7ZeAH"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (81, '{"type":"game_opened","at":"2027-01-04T10:29:30.941359+00:00","game_id":"gDwlhBlfPuebvEdb","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":null,"private":false,"also_told":["ijpJsbXl"],"ranking":null,"reason":null,"seat_ids":["ijpJsbXl",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (82, '{"type":"seat_changed","at":"2027-01-04T10:29:30.941359+00:00","game_id":"gDwlhBlfPuebvEdb","tournament_id":null,"player_ids":["mJW7ZeAH"],"creator_id":null,"private":false,"also_told":["ijpJsbXl","mJW7ZeAH"],"ranking":null,"reason":"taken","seat_ids":["ijpJsbXl","mJW7ZeAH"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (83, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"gDwlhBlfPuebvEdb","tournament_id":null,"player_ids":["ijpJsbXl","mJW7ZeAH"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (84, '{"type":"seat_changed","at":"2027-01-04T10:29:30.941359+00:00","game_id":"gDwlhBlfPuebvEdb","tournament_id":null,"player_ids":["mJW7ZeAH"],"creator_id":null,"private":false,"also_told":["ijpJsbXl","mJW7ZeAH"],"ranking":null,"reason":"resigned","seat_ids":["ijpJsbXl","mJW7ZeAH"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (85, '{"type":"game_finished","at":"2027-01-04T10:29:30.941359+00:00","game_id":"gDwlhBlfPuebvEdb","tournament_id":null,"player_ids":["ijpJsbXl","mJW7ZeAH"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (86, '{"type":"game_opened","at":"2027-01-04T10:29:30.941359+00:00","game_id":"v0RJh416uGCzepNb","tournament_id":null,"player_ids":["ijpJsbXl"],"creator_id":null,"private":false,"also_told":["ijpJsbXl"],"ranking":null,"reason":null,"seat_ids":["ijpJsbXl",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (87, '{"type":"invited","at":"2027-01-04T10:29:30.941359+00:00","game_id":null,"tournament_id":"n4xKiSwMN4yscXc0","player_ids":["xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (88, '{"type":"seat_changed","at":"2027-01-04T10:29:30.941359+00:00","game_id":null,"tournament_id":"n4xKiSwMN4yscXc0","player_ids":["xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (89, '{"type":"tournament_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":null,"tournament_id":"n4xKiSwMN4yscXc0","player_ids":["cy6AXdVS","bot-careful","xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (90, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"PtpAhcfk26ZydfVU","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["cy6AXdVS","bot-careful"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (91, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"kzrCZ1VbO24x7TEf","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["bot-careful","xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (92, '{"type":"game_finished","at":"2027-01-04T10:29:30.941359+00:00","game_id":"kzrCZ1VbO24x7TEf","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["bot-careful","xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (93, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"AP8TkXnJpu46R0ay","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["xjtIvfnx","bot-careful"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (94, '{"type":"game_finished","at":"2027-01-04T10:29:30.941359+00:00","game_id":"PtpAhcfk26ZydfVU","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["cy6AXdVS","bot-careful"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (95, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"k4x4UQEuFm5DUrGP","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["bot-careful","cy6AXdVS"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (96, '{"type":"game_finished","at":"2027-01-04T10:29:30.941359+00:00","game_id":"AP8TkXnJpu46R0ay","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["xjtIvfnx","bot-careful"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (97, '{"type":"game_finished","at":"2027-01-04T10:29:30.941359+00:00","game_id":"k4x4UQEuFm5DUrGP","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["bot-careful","cy6AXdVS"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (98, '{"type":"game_started","at":"2027-01-04T10:29:30.941359+00:00","game_id":"QGQ2SlvDxaBk4qi2","tournament_id":"n4xKiSwMN4yscXc0","player_ids":["cy6AXdVS","xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (99, '{"type":"game_opened","at":"2027-01-04T10:29:30.941359+00:00","game_id":"MgwzsgVoMHJZOWSp","tournament_id":null,"player_ids":["cy6AXdVS"],"creator_id":"cy6AXdVS","private":true,"also_told":["cy6AXdVS","xjtIvfnx"],"ranking":null,"reason":null,"seat_ids":["cy6AXdVS",null],"kept_ids":[null,"xjtIvfnx"],"turn_seconds":null}');
INSERT INTO public.events VALUES (100, '{"type":"invited","at":"2027-01-04T10:29:30.941359+00:00","game_id":"MgwzsgVoMHJZOWSp","tournament_id":null,"player_ids":["xjtIvfnx"],"creator_id":"cy6AXdVS","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.games VALUES (5, 'aVmOuwwQk0NY4UkX', 1, 'finished', 2, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:28:58.941359+00', true, false, 1, true, false, true, 'c93e4409cb45f384d603e544134b3ef5ad83178d58a813bafa9eb3a84928fb69', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["AxHKAPDT","hal",false],["ssijOC4h","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 10 TURN"],"pile":"4 5 10 3 -10 2 101 -10 101 9 10 1 SHOT 10 PASS -10 8 6 -1 4 5 9 TURN 101 8 2 9 50 1 1 5 2 3 4 10 PASS 6 6 101 101 10 SHOT 50 PASS 7 8 PASS DOUBLE TURN 7 DOUBLE -1","discards":"7 -10 TURN","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (1, 'kGvWBkchuaQqz3rZ', 1, 'finished', 19, 'jLych5do', '2027-01-04 10:27:46.941359+00', '2027-01-04 10:28:18.941359+00', true, false, 1, true, false, true, '6a2b1652daaa35b8a4489f5eac1ca720e36b613246d078a7c1bef1807c356dfe', false, 0, 5, NULL, NULL, NULL, NULL, '[3,0,0]', '[["AxHKAPDT","hal",false],["St0TodKk","Gustav",false],["jLych5do","Faÿ",false]]', '{"version":1,"step":17,"round":1,"total":138,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1,0],"out":[0,2],"hands":["","101 SHOT DOUBLE",""],"pile":"PASS 7 PASS 101 8 10 6 10 8 9 1 -10 DOUBLE TURN 2 -10 6 1 101 4 5 4 4 10 PASS 2 5 -1 101 10 9 9 3 SHOT","discards":"-1 1 3 7 8 5 6 7 TURN PASS 10 -10 10 TURN 50 TURN 3 2 50 -10 101","reshuffles":0,"plays":"0:-1 1:1 2:3 0:7 1:8 2:5 1:PASS 2:10 1:-10 2:10 1:TURN 2:50 1:TURN 2:3 1:2 2:50","last_round":null}', 'no_lives', 'pZ8LVSA9BleU3ktQ', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (2, 'uBWbxjevtagGU8PV', 1, 'finished', 27, 'jLych5do', '2027-01-04 10:28:32.941359+00', '2027-01-04 10:28:56.941359+00', true, false, 1, true, false, true, '5e335b5b553f7cd999600d8701ea633ed3687861b20bc35cfb278e8d86b3d467', false, 0, 5, NULL, NULL, NULL, NULL, '[0,0]', '[["jLych5do","Faÿ",false],["St0TodKk","Gustav",false]]', '{"version":1,"step":25,"round":1,"total":131,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","TURN SHOT SHOT"],"pile":"101 TURN 7 2 1 PASS 9 101 4 6 50 3 -10 10 10 101 3 4 -10 DOUBLE 8 6 DOUBLE 1 3 8 2 5","discards":"7 6 9 7 9 10 10 10 5 PASS 1 TURN 10 PASS 2 -10 -1 PASS -1 5 4 8 -10 TURN 50 101 101","reshuffles":0,"plays":"0:7 1:6 0:9 1:7 0:9 1:10 0:10 1:10 0:5 1:PASS 0:1 1:TURN 0:10 1:PASS 0:2 1:-10 0:-1 1:PASS 0:-1 1:5 0:4 1:8 0:-10 1:TURN 0:50","last_round":null}', 'no_lives', 'pZ8LVSA9BleU3ktQ', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (3, 'aOPaSwPI7tg68i2j', 1, 'cancelled', 3, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 1, true, false, true, 'a6829403b633d59aa844f224e142c9db48e1994a6f585da26c9858b7a177f98e', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["jLych5do","Faÿ",false],["St0TodKk","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 9 -10","4 PASS PASS"],"pile":"7 1 4 6 PASS -1 4 TURN 8 1 10 TURN 101 SHOT 10 50 10 TURN 8 TURN 9 6 7 PASS -10 5 50 -1 2 SHOT 1 3 3 101 3 -10 2 9 5 8 DOUBLE 10 5 10 6 101 -10 7 101 101 DOUBLE 10","discards":"","reshuffles":0,"plays":"","last_round":null}', 'tournament_cancelled', 'fnHZZoREe2SJdxxm', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (4, 'v8ObFGzVqQ1bhhgt', 1, 'finished', 4, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:28:58.941359+00', true, false, 1, true, false, true, '9e14c49da546669bdee8f9b266a586045048268dfb39390fef7fa6ea49025680', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-random","random",true],["St0TodKk","Gustav",false]]', '{"version":1,"step":2,"round":1,"total":3,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["4 5 10",""],"pile":"10 1 PASS TURN 10 TURN 5 101 -10 8 10 7 2 101 -1 9 9 6 1 -10 4 8 6 101 TURN TURN 50 SHOT 3 7 PASS 8 PASS 6 1 3 SHOT 10 7 101 PASS 5 -1 -10 9 10 DOUBLE 2 DOUBLE 101 4","discards":"3 2 50 -10","reshuffles":0,"plays":"0:3","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (6, 'MPzjFMZlw0l7f6Xr', 1, 'finished', 3, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:29:28.941359+00', true, false, 1, true, false, true, '9812db665ca606648f15699ec367c8fd1ad7c3458b1f63766c764f01ed619dc7', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["SKgtvCOF","mal",false],["bot-random","random",true]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","10 -10 101"],"pile":"SHOT 6 10 SHOT 101 4 PASS PASS 8 2 5 5 8 TURN 6 7 4 TURN -10 50 TURN -1 2 7 9 -1 1 10 PASS 9 3 50 9 6 10 8 101 -10 101 7 5 10 1 101 -10 3 DOUBLE TURN PASS 3 2 10","discards":"1 4 DOUBLE","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (8, 'tFS47VIM6xds1MJq', 1, 'finished', 3, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:29:28.941359+00', true, false, 1, true, false, true, '16dbdfc76317c3d17fd0fe6159bcc68d76f3cb0e5f9bed5c917bb00ebb4ad118', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["ssijOC4h","ivy",false],["SKgtvCOF","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","9 10 DOUBLE"],"pile":"SHOT 10 7 1 6 -10 10 1 101 2 4 10 6 8 -10 1 7 50 101 5 -10 -10 101 PASS PASS TURN 3 10 TURN 101 TURN 4 -1 SHOT DOUBLE 7 101 8 5 6 8 PASS 50 PASS 2 3 2 5 TURN 9 10 4","discards":"3 9 -1","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (9, 'tlNK7R1WiYDTx5n2', 1, 'playing', 2, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 1, true, false, true, '997f5a7aa70f7177a4379b205b22d417b2fe264c06f8ab3ecdd76113b52af1fb', false, 0, 604800, NULL, 'eemz4XEd', '2027-01-04 10:28:58.941359+00', '2027-01-11 10:29:28.941359+00', '[0,0]', '[["eemz4XEd","jo",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["6 8 -1","5 7 9"],"pile":"10 2 1 TURN 101 10 50 2 PASS 6 2 3 PASS DOUBLE DOUBLE 10 50 SHOT 8 10 -1 10 7 10 4 -10 4 6 TURN 7 PASS -10 TURN 9 1 9 PASS 8 SHOT 1 -10 5 TURN 3 101 101 -10 101 5 4 3 101","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'JjeWsyyva0i6HH8I', 1, 'finished', 3, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:28:58.941359+00', true, false, 1, true, false, true, '135bcf7cecf5adebbdabd8a6d44c2a491b8d7bf1001887d9465f1943db8879ae', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["St0TodKk","Gustav",false],["AxHKAPDT","hal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["4 9 TURN",""],"pile":"8 PASS 6 -1 6 3 5 5 2 DOUBLE -10 7 3 101 10 7 10 10 1 -1 50 7 101 TURN SHOT 3 9 4 -10 DOUBLE 10 1 9 6 PASS 10 TURN SHOT -10 2 8 50 -10 5 1 PASS 101 101 4 8 2 10","discards":"101 PASS TURN","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (13, 'yxlua3nyYpQi5gHD', 1, 'waiting', 2, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 3, true, false, true, '4533766bea1e69409ac5cd32f95abc093ee6fa931b9d99700df4f9b9e5521627', false, 0, NULL, NULL, NULL, NULL, '2027-01-05 10:28:58.941359+00', '[0,0]', '[["jLych5do","Faÿ",false],null]', NULL, NULL, NULL, NULL, '[null,["St0TodKk","Gustav",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'HWRWQvKX49H8cVK9', 1, 'finished', 4, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:29:28.941359+00', true, false, 1, true, false, true, 'fd3cbbe8cb1bbeffa4414504693e9636508e636e1d3beb653522da9b573b7ae6', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["St0TodKk","Gustav",false],["ssijOC4h","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 8 PASS",""],"pile":"101 DOUBLE 6 -1 TURN 5 SHOT 50 PASS 8 -10 1 PASS 6 50 10 9 1 10 10 9 SHOT -10 10 101 101 -10 10 3 101 7 10 TURN TURN 3 4 1 2 PASS 5 8 5 TURN 3 101 2 4 7 -10 6 -1 DOUBLE","discards":"4 7 9","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (11, 'tgjfdmVrUwGJ1BH7', 1, 'playing', 3, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 1, true, false, true, '513d174b1503a97d82cf66c3f0ad1745ea364be22a018f2e063579d4e42b33a2', false, 0, 604800, NULL, 'St0TodKk', '2027-01-04 10:28:58.941359+00', '2027-01-11 10:29:28.941359+00', '[0,0]', '[["St0TodKk","Gustav",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["5 6 -1","4 6 TURN"],"pile":"3 2 DOUBLE 9 PASS TURN 9 SHOT -10 5 TURN 8 101 5 -1 -10 50 3 2 50 10 -10 10 101 101 -10 1 TURN 10 9 PASS 101 8 1 10 7 101 7 PASS 4 7 3 10 10 PASS DOUBLE 4 8 1 SHOT 6 2","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'LXHWWrUEDMPLdFpT', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'Zd0Dap68sEPU4CdD', 1, 'finished', 5, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:28:58.941359+00', true, false, 3, true, false, true, 'duel-24892', true, 0, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["jLych5do","Faÿ",false],["St0TodKk","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, 'yxlua3nyYpQi5gHD', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'anIDR7cIJMlRQ0c4', 1, 'playing', 5, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 3, true, false, true, 'duel-24892', true, 0, 604800, NULL, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-11 10:29:28.941359+00', '[0,0]', '[["jLych5do","Faÿ",false],["St0TodKk","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'WRLQkFvhpOHsqVSm', 1, 'waiting', 5, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, true, false, 3, true, false, true, 'db7751dd202c3f69b21a9dc25b81d83d3b98e86e00e3ab9b13a4179a92392d57', false, NULL, 60, NULL, NULL, NULL, '2027-01-05 10:28:58.941359+00', '[0,0,0,0,0,0,0]', '[["jLych5do","Faÿ",false],null,["AxHKAPDT","hal",false],null,null,null,["bot-expert","expert",true]]', NULL, NULL, NULL, NULL, '[null,["St0TodKk","Gustav",false],null,null,null,null,null]', NULL, NULL, '["St0TodKk"]', '["2027-01-04T10:28:58.941359+00:00","2027-01-04T10:29:28.941359+00:00","2027-01-04T10:28:58.941359+00:00","2027-01-04T10:28:58.941359+00:00","2027-01-04T10:28:58.941359+00:00","2027-01-04T10:28:58.941359+00:00","2027-01-04T10:28:58.941359+00:00"]');
INSERT INTO public.games VALUES (16, 'ceV5iMdjGfeWy39D', 1, 'finished', 4, NULL, '2027-01-04 10:29:28.941359+00', '2027-01-04 10:29:28.941359+00', false, true, 3, true, false, true, 'ad34ae223a46beb4951fe2917e44021665b0d328924c2da3938bc52aa2ea0025', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["jLych5do","Faÿ",false],["St0TodKk","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["5 -10 101",""],"pile":"4 1 PASS 3 2 7 10 101 7 TURN 50 TURN -10 8 PASS DOUBLE 10 4 -1 3 TURN 10 6 10 SHOT 1 PASS 3 2 5 50 5 -10 101 -1 9 1 -10 6 9 9 10 7 101 8 DOUBLE 2 101 6 SHOT PASS 4","discards":"8 10 TURN","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'bKKtm3IGU7wOjPzX', 1, 'finished', 4, NULL, '2027-01-04 10:29:28.941359+00', '2027-01-04 10:29:28.941359+00', false, true, 3, true, false, true, '949b7d316a8729d97df02f68f8e2d1b7c0dd88d2a057a1c8e1893de50375d3ce', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["jLych5do","Faÿ",false],["SKgtvCOF","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["-1 -10 PASS",""],"pile":"PASS 2 10 4 10 6 3 10 TURN 10 8 SHOT 5 10 101 PASS 8 50 1 50 101 5 TURN -10 7 SHOT 101 -10 9 5 DOUBLE 9 101 2 4 -10 1 DOUBLE 2 7 10 TURN 4 9 6 TURN 3 6 -1 PASS 3 7","discards":"1 8 101","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (18, 'KrPMq5O2y3pafCw2', 1, 'waiting', 1, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', NULL, false, false, 3, true, false, true, '91286aacb6bc2858e51005e3ae1b0646addd5c8aa6010408f881bf9e8e2bab41', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 10:29:28.941359+00', '[0,0,0]', '[["ijpJsbXl","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, 'OyiR9Hu8LXOg1rd9', 1, 'cancelled', 2, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', NULL, false, false, 3, true, false, true, '3c44bd4efa4dad8e5a524018f2c905b506741362d6f580b2d88a90444821bf02', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["ijpJsbXl","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'DFrkgMNGCdjYEyRd', 1, 'finished', 14, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', '2027-01-04 10:29:28.941359+00', false, false, 1, true, false, true, 'with a SHOT', true, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (22, 'aRJFq5jwpd1BfCQ2', 1, 'playing', 4, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'ijpJsbXl', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:31.941359+00', '[1,0]', '[["ijpJsbXl","ada",false],["mJW7ZeAH","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21, 'sTVmlFsPJ6zHNI8N', 1, 'playing', 15, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'ijpJsbXl', '2027-01-04 10:29:28.941359+00', NULL, '[0,0]', '[["ijpJsbXl","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (23, 'gDwlhBlfPuebvEdb', 1, 'finished', 3, NULL, '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:30.941359+00', false, true, 3, true, false, true, 'a6a1c3a6ce9da09c8f60194a8b143a7c25a33138c8f724204f5e9135ba484492', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["ijpJsbXl","ada",false],["mJW7ZeAH","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["5 6 101",""],"pile":"6 5 -10 10 8 5 10 1 -10 10 DOUBLE 2 -10 PASS TURN 1 50 TURN 101 9 8 SHOT 10 PASS 50 4 7 101 -1 3 TURN 10 101 TURN 4 2 8 2 6 9 -1 -10 10 PASS 1 3 4 SHOT 7 PASS DOUBLE 7","discards":"3 9 101","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, 'v0RJh416uGCzepNb', 1, 'waiting', 1, NULL, '2027-01-04 10:29:30.941359+00', NULL, false, true, 3, true, false, true, '457b40b635b21ca95a707c459f91dfe4af3a67bf55d009397ffce67ccf69a921', false, NULL, 30, '2', NULL, NULL, '2027-01-05 10:29:30.941359+00', '[0,0]', '[["ijpJsbXl","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (26, 'kzrCZ1VbO24x7TEf', 1, 'finished', 12, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:30.941359+00', true, false, 1, true, false, true, 'c297e04f73e0a56e82e633875e38950d010f3a069990e22205b1f2d9b29cd92e', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["xjtIvfnx","di",false]]', '{"version":1,"step":11,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","101 TURN SHOT"],"pile":"5 3 DOUBLE PASS 6 4 7 6 2 8 9 101 4 50 -10 -10 9 PASS 1 5 9 101 10 50 10 10 DOUBLE 10 -1 SHOT TURN -10 PASS TURN 1 TURN 3 8 PASS 2 -10 7","discards":"8 3 10 5 6 7 2 101 -1 101 10 1 4","reshuffles":0,"plays":"0:8 1:3 0:10 1:5 0:6 1:7 0:2 1:101 0:-1 1:101 0:10","last_round":null}', 'no_lives', 'n4xKiSwMN4yscXc0', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (28, 'k4x4UQEuFm5DUrGP', 1, 'finished', 24, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:30.941359+00', true, false, 1, true, false, true, 'c9b5a4a043a5c22188ab053aae9b07add37f81fe17f970a1014f899c74ee6aa8', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["cy6AXdVS","cy",false]]', '{"version":1,"step":23,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["6 7 SHOT",""],"pile":"50 PASS 3 TURN TURN 9 101 PASS 4 -1 7 -10 1 6 10 50 10 1 -10 8 2 -10 3 3 101 8 TURN PASS 5 TURN","discards":"10 2 9 4 5 5 4 7 1 9 -10 8 DOUBLE 6 2 10 -1 10 101 101 PASS 101 10 SHOT DOUBLE","reshuffles":0,"plays":"0:10 1:2 0:9 1:4 0:5 1:5 0:4 1:7 0:1 1:9 0:-10 1:8 0:DOUBLE 1:6 1:2 0:10 1:-1 0:10 1:101 0:101 1:PASS 0:101 1:10","last_round":null}', 'no_lives', 'n4xKiSwMN4yscXc0', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (25, 'PtpAhcfk26ZydfVU', 1, 'finished', 14, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:30.941359+00', true, false, 1, true, false, true, 'a896ea982b0e4fadd4fcbf86a29415724e93008c67da2310d737cef69e03c900', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["cy6AXdVS","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":13,"round":1,"total":106,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","101 PASS DOUBLE"],"pile":"TURN 2 PASS 10 9 4 2 TURN 3 8 10 50 6 PASS -10 TURN PASS 1 3 1 10 -10 SHOT 5 9 -10 2 5 4 7 10 101 7 101 9 DOUBLE -1 8 3 -1","discards":"6 10 10 4 6 7 50 8 -10 1 101 101 5 TURN SHOT","reshuffles":0,"plays":"0:6 1:10 0:10 1:4 0:6 1:7 0:50 1:8 0:-10 1:1 0:101 1:101 0:5","last_round":null}', 'no_lives', 'n4xKiSwMN4yscXc0', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (27, 'AP8TkXnJpu46R0ay', 1, 'finished', 8, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:29:30.941359+00', true, false, 1, true, false, true, 'ab74befcdf47b2d17ae2c5c7b823ed830c1ec17c9ce79fe98ece611d481e33af', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["xjtIvfnx","di",false],["bot-careful","careful",true]]', '{"version":1,"step":7,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 101 SHOT"],"pile":"10 7 -1 6 4 10 9 101 7 1 -10 PASS 101 -1 10 TURN 2 7 4 101 10 TURN 5 2 3 50 6 PASS PASS -10 3 -10 DOUBLE -10 5 TURN 3 8 8 10 PASS 1 TURN 9 9 1","discards":"10 6 50 5 8 101 4 SHOT DOUBLE","reshuffles":0,"plays":"0:10 1:6 0:50 1:5 0:8 1:101 0:4","last_round":null}', 'no_lives', 'n4xKiSwMN4yscXc0', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (29, 'QGQ2SlvDxaBk4qi2', 1, 'playing', 1, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', NULL, true, false, 1, true, false, true, '7f328f36df5f0f45c992fd2a1a901fd4dc547bf5d9db1fd2f5a39bf8ee8d388b', false, 0, 30, NULL, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', '2027-01-04 10:30:00.941359+00', '[0,0]', '[["cy6AXdVS","cy",false],["xjtIvfnx","di",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["6 8 TURN","-1 101 PASS"],"pile":"4 101 50 SHOT 101 6 9 -1 SHOT 2 10 101 TURN 4 7 -10 TURN 50 DOUBLE DOUBLE 6 7 10 -10 10 9 1 5 8 4 3 5 1 10 101 -10 2 10 9 PASS 3 7 5 TURN PASS 2 PASS 3 8 -10 10 1","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'n4xKiSwMN4yscXc0', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (30, 'MgwzsgVoMHJZOWSp', 1, 'waiting', 1, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', NULL, true, false, 3, true, false, true, '0eb7449a5319cbb2cce396db42cffa05962ea79dd3133a905f27b6bfebed2727', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 10:29:30.941359+00', '[0,0]', '[["cy6AXdVS","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["xjtIvfnx","di",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (31, 'GYyfxwBUfo2p2tAt', 1, 'waiting', 1, 'mlgFyPrD', '2027-01-04 10:29:30.941359+00', NULL, true, false, 3, true, false, true, '199c233f3c8a7a2452025a4987f83984e947ce14082018a5b063b75c07778a45', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 10:29:30.941359+00', '[0,0]', '[["mlgFyPrD","last",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2027-01-04 10:29:28.941359+00', '2027-01-04 10:29:28.941359+00');
INSERT INTO public.invitations VALUES ('QTfIffXPlvFTpQrB', 'jLych5do', 'tournament', '2027-01-04 10:28:58.941359+00');
INSERT INTO public.invitations VALUES ('QTfIffXPlvFTpQrB', 'AxHKAPDT', 'tournament', '2027-01-04 10:28:58.941359+00');
INSERT INTO public.invitations VALUES ('yxlua3nyYpQi5gHD', 'St0TodKk', 'game', '2027-01-04 10:28:58.941359+00');
INSERT INTO public.invitations VALUES ('MgwzsgVoMHJZOWSp', 'xjtIvfnx', 'game', '2027-01-04 10:29:30.941359+00');
INSERT INTO public.leases VALUES ('WRLQkFvhpOHsqVSm', 'AxHKAPDT', '2027-01-04 10:38:58.941359+00', false);
INSERT INTO public.leases VALUES ('WRLQkFvhpOHsqVSm', 'St0TodKk', '2027-01-04 10:34:28.941359+00', true);
INSERT INTO public.leases VALUES ('NpZyxAnTMBUTUpop', 'St0TodKk', '2027-01-04 10:34:28.941359+00', true);
INSERT INTO public.meetings VALUES ('jLych5do', 'AxHKAPDT', true, 1, 1);
INSERT INTO public.meetings VALUES ('AxHKAPDT', 'jLych5do', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'St0TodKk', true, 1, 1);
INSERT INTO public.meetings VALUES ('St0TodKk', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('ssijOC4h', 'AxHKAPDT', true, 1, 1);
INSERT INTO public.meetings VALUES ('AxHKAPDT', 'ssijOC4h', true, 1, 0);
INSERT INTO public.meetings VALUES ('St0TodKk', 'AxHKAPDT', true, 2, 2);
INSERT INTO public.meetings VALUES ('AxHKAPDT', 'St0TodKk', true, 2, 0);
INSERT INTO public.meetings VALUES ('jLych5do', 'St0TodKk', true, 3, 1);
INSERT INTO public.meetings VALUES ('St0TodKk', 'jLych5do', true, 3, 2);
INSERT INTO public.meetings VALUES ('jLych5do', 'St0TodKk', false, 1, 1);
INSERT INTO public.meetings VALUES ('St0TodKk', 'jLych5do', false, 1, 0);
INSERT INTO public.meetings VALUES ('jLych5do', 'SKgtvCOF', false, 1, 1);
INSERT INTO public.meetings VALUES ('SKgtvCOF', 'jLych5do', false, 1, 0);
INSERT INTO public.meetings VALUES ('SKgtvCOF', 'ssijOC4h', true, 1, 1);
INSERT INTO public.meetings VALUES ('ssijOC4h', 'SKgtvCOF', true, 1, 0);
INSERT INTO public.meetings VALUES ('St0TodKk', 'ssijOC4h', true, 1, 1);
INSERT INTO public.meetings VALUES ('ssijOC4h', 'St0TodKk', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'SKgtvCOF', true, 1, 1);
INSERT INTO public.meetings VALUES ('SKgtvCOF', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('ijpJsbXl', 'mJW7ZeAH', false, 1, 1);
INSERT INTO public.meetings VALUES ('mJW7ZeAH', 'ijpJsbXl', false, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'xjtIvfnx', true, 2, 1);
INSERT INTO public.meetings VALUES ('xjtIvfnx', 'bot-careful', true, 2, 1);
INSERT INTO public.meetings VALUES ('bot-careful', 'cy6AXdVS', true, 2, 2);
INSERT INTO public.meetings VALUES ('cy6AXdVS', 'bot-careful', true, 2, 0);
INSERT INTO public.moves VALUES (1, 1, 1, 0, 'play', '-1', NULL, true, -1, NULL, true, '2027-01-04 10:27:52.941359+00');
INSERT INTO public.moves VALUES (1, 2, 1, 1, 'play', '1', NULL, true, 0, NULL, false, '2027-01-04 10:27:52.941359+00');
INSERT INTO public.moves VALUES (1, 3, 1, 2, 'play', '3', NULL, true, 3, NULL, false, '2027-01-04 10:27:54.941359+00');
INSERT INTO public.moves VALUES (1, 4, 1, 0, 'play', '7', NULL, true, 10, NULL, true, '2027-01-04 10:28:00.941359+00');
INSERT INTO public.moves VALUES (1, 5, 1, 1, 'play', '8', NULL, true, 18, NULL, false, '2027-01-04 10:28:00.941359+00');
INSERT INTO public.moves VALUES (1, 6, 1, 2, 'play', '5', NULL, true, 23, NULL, false, '2027-01-04 10:28:02.941359+00');
INSERT INTO public.moves VALUES (1, 7, 1, 0, 'resign', NULL, NULL, NULL, 23, NULL, true, '2027-01-04 10:28:08.941359+00');
INSERT INTO public.moves VALUES (1, 8, 1, 1, 'play', 'PASS', NULL, true, 23, NULL, false, '2027-01-04 10:28:08.941359+00');
INSERT INTO public.moves VALUES (1, 9, 1, 2, 'play', '10', NULL, true, 33, NULL, false, '2027-01-04 10:28:10.941359+00');
INSERT INTO public.moves VALUES (1, 10, 1, 1, 'play', '-10', NULL, true, 23, NULL, false, '2027-01-04 10:28:10.941359+00');
INSERT INTO public.moves VALUES (1, 11, 1, 2, 'play', '10', NULL, true, 33, NULL, false, '2027-01-04 10:28:12.941359+00');
INSERT INTO public.moves VALUES (1, 12, 1, 1, 'play', 'TURN', NULL, true, 33, NULL, false, '2027-01-04 10:28:12.941359+00');
INSERT INTO public.moves VALUES (1, 13, 1, 2, 'play', '50', NULL, true, 83, NULL, false, '2027-01-04 10:28:14.941359+00');
INSERT INTO public.moves VALUES (1, 14, 1, 1, 'play', 'TURN', NULL, true, 83, NULL, false, '2027-01-04 10:28:14.941359+00');
INSERT INTO public.moves VALUES (1, 15, 1, 2, 'play', '3', NULL, true, 86, NULL, false, '2027-01-04 10:28:16.941359+00');
INSERT INTO public.moves VALUES (1, 16, 1, 1, 'play', '2', NULL, true, 88, NULL, false, '2027-01-04 10:28:16.941359+00');
INSERT INTO public.moves VALUES (1, 17, 1, 2, 'play', '50', NULL, true, 138, 2, false, '2027-01-04 10:28:18.941359+00');
INSERT INTO public.moves VALUES (2, 1, 1, 0, 'play', '7', NULL, true, 7, NULL, false, '2027-01-04 10:28:32.941359+00');
INSERT INTO public.moves VALUES (2, 2, 1, 1, 'play', '6', NULL, true, 13, NULL, false, '2027-01-04 10:28:32.941359+00');
INSERT INTO public.moves VALUES (2, 3, 1, 0, 'play', '9', NULL, true, 22, NULL, false, '2027-01-04 10:28:34.941359+00');
INSERT INTO public.moves VALUES (2, 4, 1, 1, 'play', '7', NULL, true, 29, NULL, false, '2027-01-04 10:28:34.941359+00');
INSERT INTO public.moves VALUES (2, 5, 1, 0, 'play', '9', NULL, true, 38, NULL, false, '2027-01-04 10:28:36.941359+00');
INSERT INTO public.moves VALUES (2, 6, 1, 1, 'play', '10', NULL, true, 48, NULL, false, '2027-01-04 10:28:36.941359+00');
INSERT INTO public.moves VALUES (2, 7, 1, 0, 'play', '10', NULL, true, 58, NULL, false, '2027-01-04 10:28:38.941359+00');
INSERT INTO public.moves VALUES (2, 8, 1, 1, 'play', '10', NULL, true, 68, NULL, false, '2027-01-04 10:28:38.941359+00');
INSERT INTO public.moves VALUES (2, 9, 1, 0, 'play', '5', NULL, true, 73, NULL, false, '2027-01-04 10:28:40.941359+00');
INSERT INTO public.moves VALUES (2, 10, 1, 1, 'play', 'PASS', NULL, true, 73, NULL, false, '2027-01-04 10:28:40.941359+00');
INSERT INTO public.moves VALUES (2, 11, 1, 0, 'play', '1', NULL, true, 74, NULL, false, '2027-01-04 10:28:42.941359+00');
INSERT INTO public.moves VALUES (2, 12, 1, 1, 'play', 'TURN', NULL, true, 74, NULL, false, '2027-01-04 10:28:42.941359+00');
INSERT INTO public.moves VALUES (2, 13, 1, 0, 'play', '10', NULL, true, 84, NULL, false, '2027-01-04 10:28:44.941359+00');
INSERT INTO public.moves VALUES (2, 14, 1, 1, 'play', 'PASS', NULL, true, 84, NULL, false, '2027-01-04 10:28:44.941359+00');
INSERT INTO public.moves VALUES (2, 15, 1, 0, 'play', '2', NULL, true, 86, NULL, false, '2027-01-04 10:28:46.941359+00');
INSERT INTO public.moves VALUES (2, 16, 1, 1, 'play', '-10', NULL, true, 76, NULL, false, '2027-01-04 10:28:46.941359+00');
INSERT INTO public.moves VALUES (2, 17, 1, 0, 'play', '-1', NULL, true, 75, NULL, false, '2027-01-04 10:28:48.941359+00');
INSERT INTO public.moves VALUES (2, 18, 1, 1, 'play', 'PASS', NULL, true, 75, NULL, false, '2027-01-04 10:28:48.941359+00');
INSERT INTO public.moves VALUES (2, 19, 1, 0, 'play', '-1', NULL, true, 74, NULL, false, '2027-01-04 10:28:50.941359+00');
INSERT INTO public.moves VALUES (2, 20, 1, 1, 'play', '5', NULL, true, 79, NULL, false, '2027-01-04 10:28:50.941359+00');
INSERT INTO public.moves VALUES (2, 21, 1, 0, 'play', '4', NULL, true, 83, NULL, false, '2027-01-04 10:28:52.941359+00');
INSERT INTO public.moves VALUES (2, 22, 1, 1, 'play', '8', NULL, true, 91, NULL, false, '2027-01-04 10:28:52.941359+00');
INSERT INTO public.moves VALUES (2, 23, 1, 0, 'play', '-10', NULL, true, 81, NULL, false, '2027-01-04 10:28:54.941359+00');
INSERT INTO public.moves VALUES (2, 24, 1, 1, 'play', 'TURN', NULL, true, 81, NULL, false, '2027-01-04 10:28:54.941359+00');
INSERT INTO public.moves VALUES (2, 25, 1, 0, 'play', '50', NULL, true, 131, 0, false, '2027-01-04 10:28:56.941359+00');
INSERT INTO public.moves VALUES (4, 1, 1, 0, 'play', '3', NULL, true, 3, NULL, false, '2027-01-04 10:28:58.941359+00');
INSERT INTO public.moves VALUES (4, 2, 1, 1, 'resign', NULL, NULL, NULL, 3, NULL, false, '2027-01-04 10:28:58.941359+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:28:58.941359+00');
INSERT INTO public.moves VALUES (7, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:28:58.941359+00');
INSERT INTO public.moves VALUES (12, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:28:58.941359+00');
INSERT INTO public.moves VALUES (16, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (17, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (10, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (6, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 1, 1, 1, 'play', '7', NULL, true, 7, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 2, 1, 0, 'play', '9', NULL, true, 16, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 3, 1, 1, 'play', '5', NULL, true, 21, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 4, 1, 0, 'play', '8', NULL, true, 29, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 5, 1, 1, 'play', 'SHOT', 0, true, 29, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 6, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 7, 1, 1, 'play', '-10', NULL, true, 29, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 8, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 9, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 10, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 11, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 12, 1, 0, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (20, 13, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (21, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.moves VALUES (22, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (22, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (23, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 1, 1, 0, 'play', '8', NULL, true, 8, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 1, 1, 0, 'play', '6', NULL, true, 6, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 2, 1, 1, 'play', '10', NULL, true, 16, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 2, 1, 1, 'play', '3', NULL, true, 11, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 3, 1, 0, 'play', '10', NULL, true, 21, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 3, 1, 0, 'play', '10', NULL, true, 26, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 4, 1, 1, 'play', '4', NULL, true, 30, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 4, 1, 1, 'play', '5', NULL, true, 26, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 5, 1, 0, 'play', '6', NULL, true, 32, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 5, 1, 0, 'play', '6', NULL, true, 36, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 6, 1, 1, 'play', '7', NULL, true, 43, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 6, 1, 1, 'play', '7', NULL, true, 39, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 7, 1, 0, 'play', '2', NULL, true, 41, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 7, 1, 0, 'play', '50', NULL, true, 93, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 8, 1, 1, 'play', '8', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 8, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 9, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 9, 1, 0, 'play', '-10', NULL, true, 91, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 10, 1, 1, 'play', '1', NULL, true, 92, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 10, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (26, 11, 1, 0, 'play', '10', NULL, true, 111, 0, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 11, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 12, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 2, 1, 1, 'play', '6', NULL, true, 16, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (25, 13, 1, 0, 'play', '5', NULL, true, 106, 0, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 3, 1, 0, 'play', '50', NULL, true, 66, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 4, 1, 1, 'play', '5', NULL, true, 71, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 2, 1, 1, 'play', '2', NULL, true, 12, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 3, 1, 0, 'play', '9', NULL, true, 21, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 5, 1, 0, 'play', '8', NULL, true, 79, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 6, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 4, 1, 1, 'play', '4', NULL, true, 25, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 5, 1, 0, 'play', '5', NULL, true, 30, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (27, 7, 1, 0, 'play', '4', NULL, true, 105, 0, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 6, 1, 1, 'play', '5', NULL, true, 35, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 7, 1, 0, 'play', '4', NULL, true, 39, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 8, 1, 1, 'play', '7', NULL, true, 46, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 9, 1, 0, 'play', '1', NULL, true, 47, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 10, 1, 1, 'play', '9', NULL, true, 56, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 11, 1, 0, 'play', '-10', NULL, true, 46, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 12, 1, 1, 'play', '8', NULL, true, 54, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 13, 1, 0, 'play', 'DOUBLE', NULL, true, 54, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 14, 1, 1, 'play', '6', NULL, true, 60, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 15, 1, 1, 'play', '2', NULL, true, 62, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 16, 1, 0, 'play', '10', NULL, true, 72, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 17, 1, 1, 'play', '-1', NULL, true, 71, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 18, 1, 0, 'play', '10', NULL, true, 81, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 19, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 20, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 21, 1, 1, 'play', 'PASS', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 22, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.moves VALUES (28, 23, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2027-01-04 10:29:30.941359+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random', 'random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful', 'careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert', 'expert');
INSERT INTO public.name_parts VALUES ('faÿ', 'jLych5do', 'fay');
INSERT INTO public.name_parts VALUES ('hal', 'AxHKAPDT', 'hal');
INSERT INTO public.name_parts VALUES ('ivy', 'ssijOC4h', 'ivy');
INSERT INTO public.name_parts VALUES ('jo', 'eemz4XEd', 'jo');
INSERT INTO public.name_parts VALUES ('mal', 'SKgtvCOF', 'mal');
INSERT INTO public.name_parts VALUES ('gustav', 'St0TodKk', 'gustav');
INSERT INTO public.name_parts VALUES ('removed-glmsckjq', 'XPqscykW', 'removed-glmsckjq');
INSERT INTO public.name_parts VALUES ('ada', 'ijpJsbXl', 'ada');
INSERT INTO public.name_parts VALUES ('ボブ', 'mJW7ZeAH', 'ボブ');
INSERT INTO public.name_parts VALUES ('cy', 'cy6AXdVS', 'cy');
INSERT INTO public.name_parts VALUES ('di', 'xjtIvfnx', 'di');
INSERT INTO public.name_parts VALUES ('last', 'mlgFyPrD', 'last');
INSERT INTO public.neu_version VALUES ('0003');
INSERT INTO public.outbox VALUES (101, '{"type":"game_opened","at":"2027-01-04T10:29:30.941359+00:00","game_id":"GYyfxwBUfo2p2tAt","tournament_id":null,"player_ids":["mlgFyPrD"],"creator_id":"mlgFyPrD","private":true,"also_told":["mlgFyPrD"],"ranking":null,"reason":null,"seat_ids":["mlgFyPrD",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2027-01-04 11:27:46.928743+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('eemz4XEd', 'jo', 'jo', false, '875d68203f1f0a78b9e78acd28fdb76ca03c5515eeb9773d3ee3e2e4d45c725d', '2027-01-04 10:27:46.941359+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('xjtIvfnx', 'di', 'di', false, '15b734213972931c5f6527fd3de79a5f500ba3dd2cc00ac7ae242bbc983f171e', '2027-01-04 10:29:30.941359+00', 2, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('AxHKAPDT', 'hal', 'hal', false, 'eb0fd8c4bad273d7a2fb9a0e76ce1868d621049e49741cbd6852e05606b28947', '2027-01-04 10:27:46.941359+00', 3, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2027-01-04 11:27:46.928743+00', 5, 4, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('cy6AXdVS', 'cy', 'cy', false, '75895a73f296e50136624383de0ca92cdb41de0e2bcdb6cb7688c16f3678935e', '2027-01-04 10:29:30.941359+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('mlgFyPrD', 'last', 'last', false, 'fa6d5744950e9aaab602b7ca77f0fc6aca49ec0eaa88be0f8646f1e3c4dd26b9', '2027-01-04 10:29:30.941359+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('St0TodKk', 'Gustav', 'gustav', false, 'a26f3c3c73d924637d304dd9c4963d28ec6b9db894bc81f97bfd3b2a85f79351', '2027-01-04 10:27:46.941359+00', 7, 4, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('ssijOC4h', 'ivy', 'ivy', false, 'e7c75a502c92c7dd833f419231a96f6741e1ebbada2d83457cc37bd129543ac0', '2027-01-04 10:27:46.941359+00', 3, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('XPqscykW', 'removed-glmsckjq', 'removed-glmsckjq', false, 'removed:769455cca29d04c22ddf5520c9ccf9a3a2e029f495cead70ac3bf7e3e43c81aa', '2027-01-04 10:27:46.941359+00', 0, 0, 0, 1200, 100, 1000, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.players VALUES ('SKgtvCOF', 'mal', 'mal', false, '50e62aedde12542cbe9980cee01358793ad2fdceb039e1ed0424d2b5883361cb', '2027-01-04 10:27:46.941359+00', 3, 1, 0, 1200, 100, 1000, '2027-01-04 10:29:28.941359+00');
INSERT INTO public.players VALUES ('jLych5do', 'Faÿ', 'faÿ', false, '0e50382a2aa0a8388a4767ab123fbd3e14be5ddb3afa67116c14f2a301401f46', '2027-01-04 10:27:46.941359+00', 5, 3, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2027-01-04 11:27:46.928743+00', 3, 2, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('ijpJsbXl', 'ada', 'ada', false, 'e4e01a6ddfd4f869e0cc774f5b979d7c0f161edddeff42030ec28481fedc8604', '2027-01-04 10:29:28.941359+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('mJW7ZeAH', 'ボブ', 'ボブ', false, '99245848fdd8c39559871b45638bfd4f1a5979926c38c417cd15ad21d26a1430', '2027-01-04 10:29:28.941359+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.rate_counts VALUES (29984307, 'register 127.0.0.1', 7);
INSERT INTO public.rate_counts VALUES (29984307, 'create jLych5do', 1);
INSERT INTO public.rate_counts VALUES (29984307, 'join St0TodKk', 1);
INSERT INTO public.rate_counts VALUES (29984307, 'enter St0TodKk pZ8LVSA9BleU3ktQ', 1);
INSERT INTO public.rate_counts VALUES (29984307, 'join AxHKAPDT', 2);
INSERT INTO public.rate_counts VALUES (29984307, 'enter AxHKAPDT pZ8LVSA9BleU3ktQ', 2);
INSERT INTO public.rate_counts VALUES (29984308, 'enter St0TodKk fnHZZoREe2SJdxxm', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'create St0TodKk', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments St0TodKk', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter St0TodKk NpZyxAnTMBUTUpop', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter AxHKAPDT naU0hsq9b3GIyhe5', 2);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments jLych5do', 6);
INSERT INTO public.rate_counts VALUES (29984308, 'enter St0TodKk LXHWWrUEDMPLdFpT', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter AxHKAPDT LXHWWrUEDMPLdFpT', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'join ssijOC4h', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter ssijOC4h LXHWWrUEDMPLdFpT', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'join SKgtvCOF', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter SKgtvCOF LXHWWrUEDMPLdFpT', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'join eemz4XEd', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'enter eemz4XEd LXHWWrUEDMPLdFpT', 1);
INSERT INTO public.rate_counts VALUES (29984308, 'create jLych5do', 9);
INSERT INTO public.rate_counts VALUES (29984308, 'join St0TodKk', 6);
INSERT INTO public.rate_counts VALUES (29984308, 'join AxHKAPDT', 4);
INSERT INTO public.rate_counts VALUES (29984309, 'create St0TodKk', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'create jLych5do', 2);
INSERT INTO public.rate_counts VALUES (29984309, 'create SKgtvCOF', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games ijpJsbXl', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games 127.0.0.1', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'join mJW7ZeAH', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'create mJW7ZeAH', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'create ijpJsbXl', 7);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments cy6AXdVS', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'join xjtIvfnx', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'enter xjtIvfnx n4xKiSwMN4yscXc0', 1);
INSERT INTO public.rate_counts VALUES (29984309, 'create cy6AXdVS', 2);
INSERT INTO public.rate_counts VALUES (29984309, 'register 127.0.0.1', 5);
INSERT INTO public.rate_counts VALUES (29984309, 'create mlgFyPrD', 1);
INSERT INTO public.ratings VALUES (1, 16, 'jLych5do', 1, false, '2027-01-04 10:29:28.941359+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 16, 'St0TodKk', 2, false, '2027-01-04 10:29:28.941359+00', 1000, 979.9252391379256);
INSERT INTO public.ratings VALUES (3, 17, 'jLych5do', 1, false, '2027-01-04 10:29:28.941359+00', NULL, NULL);
INSERT INTO public.ratings VALUES (4, 17, 'SKgtvCOF', 2, false, '2027-01-04 10:29:28.941359+00', NULL, NULL);
INSERT INTO public.ratings VALUES (5, 23, 'ijpJsbXl', 1, false, '2027-01-04 10:29:30.941359+00', 1000, 1000);
INSERT INTO public.ratings VALUES (6, 23, 'mJW7ZeAH', 2, false, '2027-01-04 10:29:30.941359+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('jLych5do', '', '2e8c37848d5875b0ec8507da57549a41', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('St0TodKk', '', '32a95d2e3bf8a394691c109e660b0431', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('AxHKAPDT', '', 'a1241cc1b4435508a3429f01a6186d00', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('ssijOC4h', '', 'fa977e148f1be52a6e6fb1f134647b64', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('eemz4XEd', '', '2a39f04e7d69349e6933c874d1a96160', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('SKgtvCOF', '', 'fa956487b2b6baaedfd9b3d01e8a8d5c', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('XPqscykW', '', 'fba9d35b06d6d8a43ced47140c1d90c5', '', '2027-01-04 10:27:46.941359+00');
INSERT INTO public.receipts VALUES ('ijpJsbXl', '', 'cb081e1ac9d9bfb76cc731f40512326e', '', '2027-01-04 10:29:28.941359+00');
INSERT INTO public.receipts VALUES ('mJW7ZeAH', '', '6af6074c84541f6ed877dc3a41311031', '', '2027-01-04 10:29:28.941359+00');
INSERT INTO public.receipts VALUES ('ijpJsbXl', 'old', 'd062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16', 'KrPMq5O2y3pafCw2', '2027-01-04 10:29:28.941359+00');
INSERT INTO public.receipts VALUES ('cy6AXdVS', '', 'd3ced8763ce54aad10ba9a390fe6d8e1', '', '2027-01-04 10:29:30.941359+00');
INSERT INTO public.receipts VALUES ('xjtIvfnx', '', '8d11c4661cedd45edcfe8efbbd6393cc', '', '2027-01-04 10:29:30.941359+00');
INSERT INTO public.receipts VALUES ('mlgFyPrD', '', '56cecdd4af0ad7d3b4b97c7b5f02de6f', '', '2027-01-04 10:29:30.941359+00');
INSERT INTO public.seats VALUES (1, 0, 'AxHKAPDT', 'finished', 3);
INSERT INTO public.seats VALUES (1, 1, 'St0TodKk', 'finished', 1);
INSERT INTO public.seats VALUES (1, 2, 'jLych5do', 'finished', 2);
INSERT INTO public.seats VALUES (2, 0, 'jLych5do', 'finished', 2);
INSERT INTO public.seats VALUES (2, 1, 'St0TodKk', 'finished', 1);
INSERT INTO public.seats VALUES (3, 0, 'jLych5do', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 1, 'St0TodKk', 'cancelled', NULL);
INSERT INTO public.seats VALUES (9, 0, 'eemz4XEd', 'playing', NULL);
INSERT INTO public.seats VALUES (9, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 0, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (4, 1, 'St0TodKk', 'finished', 2);
INSERT INTO public.seats VALUES (5, 0, 'AxHKAPDT', 'finished', 2);
INSERT INTO public.seats VALUES (5, 1, 'ssijOC4h', 'finished', 1);
INSERT INTO public.seats VALUES (7, 0, 'St0TodKk', 'finished', 1);
INSERT INTO public.seats VALUES (7, 1, 'AxHKAPDT', 'finished', 2);
INSERT INTO public.seats VALUES (11, 0, 'St0TodKk', 'playing', NULL);
INSERT INTO public.seats VALUES (11, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 0, 'jLych5do', 'finished', 1);
INSERT INTO public.seats VALUES (12, 1, 'St0TodKk', 'finished', 2);
INSERT INTO public.seats VALUES (13, 0, 'jLych5do', 'waiting', NULL);
INSERT INTO public.seats VALUES (14, 0, 'jLych5do', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 1, 'St0TodKk', 'playing', NULL);
INSERT INTO public.seats VALUES (15, 0, 'jLych5do', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 2, 'AxHKAPDT', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 6, 'bot-expert', 'waiting', NULL);
INSERT INTO public.seats VALUES (16, 0, 'jLych5do', 'finished', 1);
INSERT INTO public.seats VALUES (16, 1, 'St0TodKk', 'finished', 2);
INSERT INTO public.seats VALUES (17, 0, 'jLych5do', 'finished', 1);
INSERT INTO public.seats VALUES (17, 1, 'SKgtvCOF', 'finished', 2);
INSERT INTO public.seats VALUES (8, 0, 'ssijOC4h', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'SKgtvCOF', 'finished', 1);
INSERT INTO public.seats VALUES (10, 0, 'St0TodKk', 'finished', 1);
INSERT INTO public.seats VALUES (10, 1, 'ssijOC4h', 'finished', 2);
INSERT INTO public.seats VALUES (6, 0, 'SKgtvCOF', 'finished', 2);
INSERT INTO public.seats VALUES (6, 1, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (18, 0, 'ijpJsbXl', 'waiting', NULL);
INSERT INTO public.seats VALUES (18, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (19, 0, 'ijpJsbXl', 'cancelled', NULL);
INSERT INTO public.seats VALUES (20, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (20, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (21, 0, 'ijpJsbXl', 'playing', NULL);
INSERT INTO public.seats VALUES (21, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 0, 'ijpJsbXl', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 1, 'mJW7ZeAH', 'playing', NULL);
INSERT INTO public.seats VALUES (23, 0, 'ijpJsbXl', 'finished', 1);
INSERT INTO public.seats VALUES (23, 1, 'mJW7ZeAH', 'finished', 2);
INSERT INTO public.seats VALUES (24, 0, 'ijpJsbXl', 'waiting', NULL);
INSERT INTO public.seats VALUES (26, 0, 'bot-careful', 'finished', 2);
INSERT INTO public.seats VALUES (26, 1, 'xjtIvfnx', 'finished', 1);
INSERT INTO public.seats VALUES (25, 0, 'cy6AXdVS', 'finished', 2);
INSERT INTO public.seats VALUES (25, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (27, 0, 'xjtIvfnx', 'finished', 2);
INSERT INTO public.seats VALUES (27, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (28, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (28, 1, 'cy6AXdVS', 'finished', 2);
INSERT INTO public.seats VALUES (29, 0, 'cy6AXdVS', 'playing', NULL);
INSERT INTO public.seats VALUES (29, 1, 'xjtIvfnx', 'playing', NULL);
INSERT INTO public.seats VALUES (30, 0, 'cy6AXdVS', 'waiting', NULL);
INSERT INTO public.seats VALUES (31, 0, 'mlgFyPrD', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'pZ8LVSA9BleU3ktQ', 'Tournament of 2027-01-04', 'finished', 10, 'jLych5do', '2027-01-04 10:27:46.941359+00', NULL, '2027-01-04 10:27:46.941359+00', '2027-01-04 10:28:58.941359+00', NULL, true, 2, 3, 5, 1, 2, 2, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jLych5do","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"St0TodKk","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"AxHKAPDT","parallel":0,"bot":false,"in_person":false,"parallel_since":1799058488.941359,"left":"absent","left_at":1799058510.941359,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]', 'null', '[]', '[]', '{"outlasted":[[0,0,1],[2,0,1],[0,0,0]],"games":[2,2,1],"squares":[1,5,0]}', NULL, false, 10);
INSERT INTO public.tournaments VALUES (2, 'fnHZZoREe2SJdxxm', 'Tournament of 2027-01-04', 'cancelled', 6, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, '2027-01-04 10:28:58.941359+00', NULL, 'cancelled_by_creator', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jLych5do","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"St0TodKk","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (4, 'QTfIffXPlvFTpQrB', 'Tournament of 2027-01-04', 'waiting', 1, 'St0TodKk', '2027-01-04 10:28:58.941359+00', '2027-01-11 10:28:58.941359+00', NULL, NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 0, '2027-01-11 10:28:58.941359+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"St0TodKk","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', '["jLych5do","AxHKAPDT"]', '["jLych5do","AxHKAPDT"]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (5, 'NpZyxAnTMBUTUpop', 'Tournament of 2027-01-04', 'waiting', 2, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, NULL, NULL, NULL, true, 2, 2, 60, 1, 0, 0, 0, '2027-02-03 10:28:58.941359+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jLych5do","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"St0TodKk","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (3, 'Vr5cpzWRMvwFtuJF', 'Tournament of 2027-01-04', 'cancelled', 2, 'jLych5do', '2027-01-04 10:28:58.941359+00', '2027-01-04 10:28:59.941359+00', NULL, NULL, 'too_few_entrants', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jLych5do","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (6, 'naU0hsq9b3GIyhe5', 'Tournament of 2027-01-04', 'playing', 8, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, '2027-01-04 10:28:58.941359+00', NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 2, '2027-01-05 10:29:28.941359+00', '2027-01-04 10:29:28.941359+00', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"jLych5do","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"AxHKAPDT","parallel":0,"bot":false,"in_person":false,"parallel_since":1799058538.941359,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, '{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}', false, 86400);
INSERT INTO public.tournaments VALUES (8, 'n4xKiSwMN4yscXc0', 'Tournament of 2027-01-04', 'playing', 7, 'cy6AXdVS', '2027-01-04 10:29:30.941359+00', NULL, '2027-01-04 10:29:30.941359+00', NULL, NULL, true, 4, 2, 30, 1, 5, 4, 7, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"cy6AXdVS","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"xjtIvfnx","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]', '["xjtIvfnx"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,1],[0,1,0]],"games":[2,4,2],"squares":[0,3,1]}', '{"met":[[0,2,1],[2,0,2],[1,2,0]],"after":[[0,-1,0],[-1,0,-1],[-1,-1,0]],"sat":[[2,1,0,0,0,0,0],[2,2,0,0,0,0,0],[1,2,0,0,0,0,0]]}', false, 300);
INSERT INTO public.tournaments VALUES (7, 'LXHWWrUEDMPLdFpT', 'Tournament of 2027-01-04', 'playing', 17, 'jLych5do', '2027-01-04 10:28:58.941359+00', NULL, '2027-01-04 10:28:58.941359+00', NULL, NULL, true, 2, 2, 604800, 2, 8, 6, 3, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"St0TodKk","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"AxHKAPDT","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799058538.941359,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"ssijOC4h","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799058538.941359,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"SKgtvCOF","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799058568.941359,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"eemz4XEd","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '["ssijOC4h"]', '{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}', '{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}', true, 300);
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
