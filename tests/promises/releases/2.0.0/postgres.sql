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
INSERT INTO public.entrants VALUES ('naIXIKF9', 1);
INSERT INTO public.entrants VALUES ('SCgACSis', 1);
INSERT INTO public.entrants VALUES ('sCcdTvpx', 1);
INSERT INTO public.entrants VALUES ('naIXIKF9', 2);
INSERT INTO public.entrants VALUES ('SCgACSis', 2);
INSERT INTO public.entrants VALUES ('naIXIKF9', 3);
INSERT INTO public.entrants VALUES ('SCgACSis', 4);
INSERT INTO public.entrants VALUES ('naIXIKF9', 5);
INSERT INTO public.entrants VALUES ('SCgACSis', 5);
INSERT INTO public.entrants VALUES ('naIXIKF9', 6);
INSERT INTO public.entrants VALUES ('sCcdTvpx', 6);
INSERT INTO public.entrants VALUES ('bot-random', 7);
INSERT INTO public.entrants VALUES ('SCgACSis', 7);
INSERT INTO public.entrants VALUES ('sCcdTvpx', 7);
INSERT INTO public.entrants VALUES ('Sf02JJki', 7);
INSERT INTO public.entrants VALUES ('ZHWglB0n', 7);
INSERT INTO public.entrants VALUES ('gONKtURk', 7);
INSERT INTO public.entrants VALUES ('bot-careful', 8);
INSERT INTO public.entrants VALUES ('fzlmi3Fh', 8);
INSERT INTO public.entrants VALUES ('OjRz4eKG', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 1);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 2);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 2);
INSERT INTO public.event_topics VALUES ('private tournament_started SCgACSis', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started naIXIKF9', 3);
INSERT INTO public.event_topics VALUES ('private tournament_started sCcdTvpx', 3);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 4);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 4);
INSERT INTO public.event_topics VALUES ('private game_started sCcdTvpx', 4);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 5);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 6);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 6);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 7);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 7);
INSERT INTO public.event_topics VALUES ('private game_finished sCcdTvpx', 7);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 8);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 8);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 9);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 9);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 10);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 10);
INSERT INTO public.event_topics VALUES ('private tournament_finished SCgACSis', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished naIXIKF9', 11);
INSERT INTO public.event_topics VALUES ('private tournament_finished sCcdTvpx', 11);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 12);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 12);
INSERT INTO public.event_topics VALUES ('private tournament_started SCgACSis', 13);
INSERT INTO public.event_topics VALUES ('private tournament_started naIXIKF9', 13);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 14);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 14);
INSERT INTO public.event_topics VALUES ('private tournament_finished SCgACSis', 15);
INSERT INTO public.event_topics VALUES ('private tournament_finished naIXIKF9', 15);
INSERT INTO public.event_topics VALUES ('private game_cancelled SCgACSis', 16);
INSERT INTO public.event_topics VALUES ('private game_cancelled naIXIKF9', 16);
INSERT INTO public.event_topics VALUES ('private invited SCgACSis', 17);
INSERT INTO public.event_topics VALUES ('private invited naIXIKF9', 17);
INSERT INTO public.event_topics VALUES ('private invited sCcdTvpx', 17);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 18);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 19);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 20);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 20);
INSERT INTO public.event_topics VALUES ('private tournament_started naIXIKF9', 21);
INSERT INTO public.event_topics VALUES ('private tournament_started sCcdTvpx', 21);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 22);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 23);
INSERT INTO public.event_topics VALUES ('private seat_changed Sf02JJki', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 24);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 25);
INSERT INTO public.event_topics VALUES ('private seat_changed ZHWglB0n', 25);
INSERT INTO public.event_topics VALUES ('private tournament_started sCcdTvpx', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-random', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started SCgACSis', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started naIXIKF9', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started Sf02JJki', 26);
INSERT INTO public.event_topics VALUES ('private tournament_started ZHWglB0n', 26);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 27);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 27);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 27);
INSERT INTO public.event_topics VALUES ('private game_started Sf02JJki', 28);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 28);
INSERT INTO public.event_topics VALUES ('private game_started sCcdTvpx', 28);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 29);
INSERT INTO public.event_topics VALUES ('private game_started ZHWglB0n', 29);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 29);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 30);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 30);
INSERT INTO public.event_topics VALUES ('private game_started sCcdTvpx', 30);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 31);
INSERT INTO public.event_topics VALUES ('private game_started Sf02JJki', 31);
INSERT INTO public.event_topics VALUES ('private game_started ZHWglB0n', 31);
INSERT INTO public.event_topics VALUES ('private seat_changed gONKtURk', 32);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 32);
INSERT INTO public.event_topics VALUES ('private game_started gONKtURk', 33);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 33);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 33);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 34);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 34);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 34);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 35);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 35);
INSERT INTO public.event_topics VALUES ('private game_finished Sf02JJki', 36);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 36);
INSERT INTO public.event_topics VALUES ('private game_finished sCcdTvpx', 36);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 37);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 37);
INSERT INTO public.event_topics VALUES ('private game_finished sCcdTvpx', 37);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 38);
INSERT INTO public.event_topics VALUES ('private game_started Sf02JJki', 38);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 38);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 39);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 39);
INSERT INTO public.event_topics VALUES ('private game_started bot-random', 39);
INSERT INTO public.event_topics VALUES ('private seat_changed Sf02JJki', 40);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 40);
INSERT INTO public.event_topics VALUES ('private game_opened naIXIKF9', 41);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 42);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 42);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 43);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 43);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 44);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 44);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 45);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 45);
INSERT INTO public.event_topics VALUES ('private game_opened SCgACSis', 46);
INSERT INTO public.event_topics VALUES ('private game_opened naIXIKF9', 46);
INSERT INTO public.event_topics VALUES ('private invited SCgACSis', 47);
INSERT INTO public.event_topics VALUES ('private invited naIXIKF9', 47);
INSERT INTO public.event_topics VALUES ('private game_opened naIXIKF9', 48);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 49);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 49);
INSERT INTO public.event_topics VALUES ('private game_started SCgACSis', 50);
INSERT INTO public.event_topics VALUES ('private game_started naIXIKF9', 50);
INSERT INTO public.event_topics VALUES ('private clock_set SCgACSis', 51);
INSERT INTO public.event_topics VALUES ('private clock_set naIXIKF9', 51);
INSERT INTO public.event_topics VALUES ('private game_opened naIXIKF9', 52);
INSERT INTO public.event_topics VALUES ('private game_opened bot-expert', 52);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 53);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 54);
INSERT INTO public.event_topics VALUES ('private seat_changed SCgACSis', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed sCcdTvpx', 55);
INSERT INTO public.event_topics VALUES ('private seat_changed bot-expert', 55);
INSERT INTO public.event_topics VALUES ('game_opened ', 56);
INSERT INTO public.event_topics VALUES ('game_opened naIXIKF9', 56);
INSERT INTO public.event_topics VALUES ('seat_changed ', 57);
INSERT INTO public.event_topics VALUES ('seat_changed SCgACSis', 57);
INSERT INTO public.event_topics VALUES ('seat_changed naIXIKF9', 57);
INSERT INTO public.event_topics VALUES ('game_started ', 58);
INSERT INTO public.event_topics VALUES ('game_started SCgACSis', 58);
INSERT INTO public.event_topics VALUES ('game_started naIXIKF9', 58);
INSERT INTO public.event_topics VALUES ('seat_changed ', 59);
INSERT INTO public.event_topics VALUES ('seat_changed SCgACSis', 59);
INSERT INTO public.event_topics VALUES ('seat_changed naIXIKF9', 59);
INSERT INTO public.event_topics VALUES ('game_finished ', 60);
INSERT INTO public.event_topics VALUES ('game_finished SCgACSis', 60);
INSERT INTO public.event_topics VALUES ('game_finished naIXIKF9', 60);
INSERT INTO public.event_topics VALUES ('game_opened ', 61);
INSERT INTO public.event_topics VALUES ('game_opened naIXIKF9', 61);
INSERT INTO public.event_topics VALUES ('seat_changed ', 62);
INSERT INTO public.event_topics VALUES ('seat_changed naIXIKF9', 62);
INSERT INTO public.event_topics VALUES ('seat_changed ZHWglB0n', 62);
INSERT INTO public.event_topics VALUES ('game_started ', 63);
INSERT INTO public.event_topics VALUES ('game_started ZHWglB0n', 63);
INSERT INTO public.event_topics VALUES ('game_started naIXIKF9', 63);
INSERT INTO public.event_topics VALUES ('seat_changed ', 64);
INSERT INTO public.event_topics VALUES ('seat_changed naIXIKF9', 64);
INSERT INTO public.event_topics VALUES ('seat_changed ZHWglB0n', 64);
INSERT INTO public.event_topics VALUES ('game_finished ', 65);
INSERT INTO public.event_topics VALUES ('game_finished ZHWglB0n', 65);
INSERT INTO public.event_topics VALUES ('game_finished naIXIKF9', 65);
INSERT INTO public.event_topics VALUES ('private seat_changed naIXIKF9', 66);
INSERT INTO public.event_topics VALUES ('private seat_changed ZHWglB0n', 66);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 67);
INSERT INTO public.event_topics VALUES ('private game_finished Sf02JJki', 67);
INSERT INTO public.event_topics VALUES ('private game_finished ZHWglB0n', 67);
INSERT INTO public.event_topics VALUES ('private game_finished SCgACSis', 68);
INSERT INTO public.event_topics VALUES ('private game_finished Sf02JJki', 68);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 68);
INSERT INTO public.event_topics VALUES ('private game_finished naIXIKF9', 69);
INSERT INTO public.event_topics VALUES ('private game_finished ZHWglB0n', 69);
INSERT INTO public.event_topics VALUES ('private game_finished bot-random', 69);
INSERT INTO public.event_topics VALUES ('private tournament_finished naIXIKF9', 70);
INSERT INTO public.event_topics VALUES ('game_opened ', 71);
INSERT INTO public.event_topics VALUES ('game_opened bot-careful', 71);
INSERT INTO public.event_topics VALUES ('game_opened wVXesAjc', 71);
INSERT INTO public.event_topics VALUES ('game_opened ', 72);
INSERT INTO public.event_topics VALUES ('game_opened wVXesAjc', 72);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 73);
INSERT INTO public.event_topics VALUES ('game_cancelled wVXesAjc', 73);
INSERT INTO public.event_topics VALUES ('game_started ', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 74);
INSERT INTO public.event_topics VALUES ('game_started wVXesAjc', 74);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 74);
INSERT INTO public.event_topics VALUES ('game_finished ', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 75);
INSERT INTO public.event_topics VALUES ('game_finished wVXesAjc', 75);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 75);
INSERT INTO public.event_topics VALUES ('private game_started wVXesAjc', 76);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 76);
INSERT INTO public.event_topics VALUES ('game_opened ', 77);
INSERT INTO public.event_topics VALUES ('game_opened wVXesAjc', 77);
INSERT INTO public.event_topics VALUES ('seat_changed ', 78);
INSERT INTO public.event_topics VALUES ('seat_changed eIEAYjZj', 78);
INSERT INTO public.event_topics VALUES ('seat_changed wVXesAjc', 78);
INSERT INTO public.event_topics VALUES ('game_started ', 79);
INSERT INTO public.event_topics VALUES ('game_started eIEAYjZj', 79);
INSERT INTO public.event_topics VALUES ('game_started wVXesAjc', 79);
INSERT INTO public.event_topics VALUES ('seat_changed ', 80);
INSERT INTO public.event_topics VALUES ('seat_changed eIEAYjZj', 80);
INSERT INTO public.event_topics VALUES ('seat_changed wVXesAjc', 80);
INSERT INTO public.event_topics VALUES ('game_opened ', 81);
INSERT INTO public.event_topics VALUES ('game_opened wVXesAjc', 81);
INSERT INTO public.event_topics VALUES ('seat_changed ', 82);
INSERT INTO public.event_topics VALUES ('seat_changed eIEAYjZj', 82);
INSERT INTO public.event_topics VALUES ('seat_changed wVXesAjc', 82);
INSERT INTO public.event_topics VALUES ('game_started ', 83);
INSERT INTO public.event_topics VALUES ('game_started eIEAYjZj', 83);
INSERT INTO public.event_topics VALUES ('game_started wVXesAjc', 83);
INSERT INTO public.event_topics VALUES ('seat_changed ', 84);
INSERT INTO public.event_topics VALUES ('seat_changed eIEAYjZj', 84);
INSERT INTO public.event_topics VALUES ('seat_changed wVXesAjc', 84);
INSERT INTO public.event_topics VALUES ('game_finished ', 85);
INSERT INTO public.event_topics VALUES ('game_finished eIEAYjZj', 85);
INSERT INTO public.event_topics VALUES ('game_finished wVXesAjc', 85);
INSERT INTO public.event_topics VALUES ('game_opened ', 86);
INSERT INTO public.event_topics VALUES ('game_opened wVXesAjc', 86);
INSERT INTO public.event_topics VALUES ('private invited fzlmi3Fh', 87);
INSERT INTO public.event_topics VALUES ('private invited OjRz4eKG', 87);
INSERT INTO public.event_topics VALUES ('private seat_changed fzlmi3Fh', 88);
INSERT INTO public.event_topics VALUES ('private seat_changed OjRz4eKG', 88);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started fzlmi3Fh', 89);
INSERT INTO public.event_topics VALUES ('private tournament_started OjRz4eKG', 89);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 90);
INSERT INTO public.event_topics VALUES ('private game_started fzlmi3Fh', 90);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 91);
INSERT INTO public.event_topics VALUES ('private game_started fzlmi3Fh', 91);
INSERT INTO public.event_topics VALUES ('private game_started OjRz4eKG', 91);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 92);
INSERT INTO public.event_topics VALUES ('private game_finished fzlmi3Fh', 92);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 93);
INSERT INTO public.event_topics VALUES ('private game_started fzlmi3Fh', 93);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 94);
INSERT INTO public.event_topics VALUES ('private game_finished fzlmi3Fh', 94);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 95);
INSERT INTO public.event_topics VALUES ('private game_finished fzlmi3Fh', 95);
INSERT INTO public.event_topics VALUES ('private game_finished OjRz4eKG', 95);
INSERT INTO public.event_topics VALUES ('private game_started fzlmi3Fh', 96);
INSERT INTO public.event_topics VALUES ('private game_started OjRz4eKG', 96);
INSERT INTO public.event_topics VALUES ('private game_finished fzlmi3Fh', 97);
INSERT INTO public.event_topics VALUES ('private game_finished OjRz4eKG', 97);
INSERT INTO public.event_topics VALUES ('private game_started fzlmi3Fh', 98);
INSERT INTO public.event_topics VALUES ('private game_started OjRz4eKG', 98);
INSERT INTO public.event_topics VALUES ('private game_opened fzlmi3Fh', 99);
INSERT INTO public.event_topics VALUES ('private game_opened OjRz4eKG', 99);
INSERT INTO public.event_topics VALUES ('private invited fzlmi3Fh', 100);
INSERT INTO public.event_topics VALUES ('private invited OjRz4eKG', 100);
INSERT INTO public.events VALUES (1, '{"type":"seat_changed","at":"2027-01-04T09:49:14.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (2, '{"type":"seat_changed","at":"2027-01-04T09:49:14.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (3, '{"type":"tournament_started","at":"2027-01-04T09:49:14.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["naIXIKF9","SCgACSis","sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2027-01-04T09:49:14.105325+00:00","game_id":"B3fNYGOpJ6BnRUpr","tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx","SCgACSis","naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (5, '{"type":"seat_changed","at":"2027-01-04T09:49:14.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (6, '{"type":"seat_changed","at":"2027-01-04T09:49:36.105325+00:00","game_id":"B3fNYGOpJ6BnRUpr","tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":["sCcdTvpx","SCgACSis","naIXIKF9"],"ranking":null,"reason":"lost_on_time","seat_ids":["sCcdTvpx","SCgACSis","naIXIKF9"],"kept_ids":[],"turn_seconds":5}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2027-01-04T09:49:42.105325+00:00","game_id":"B3fNYGOpJ6BnRUpr","tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx","SCgACSis","naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[2,1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (8, '{"type":"seat_changed","at":"2027-01-04T09:49:54.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"absent","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (9, '{"type":"game_started","at":"2027-01-04T09:49:56.105325+00:00","game_id":"PACOlXBDzAmweFAI","tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_finished","at":"2027-01-04T09:50:02.105325+00:00","game_id":"PACOlXBDzAmweFAI","tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (11, '{"type":"tournament_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"r6Tshrb5Mt3UYdpg","player_ids":["naIXIKF9","SCgACSis","sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[0,1,2],"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (12, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"iv0LQrG71UNsJnbh","player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (13, '{"type":"tournament_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"iv0LQrG71UNsJnbh","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"GCq41EFpa2qI0L4o","tournament_id":"iv0LQrG71UNsJnbh","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (15, '{"type":"tournament_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"iv0LQrG71UNsJnbh","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_cancelled","at":"2027-01-04T09:50:04.105325+00:00","game_id":"GCq41EFpa2qI0L4o","tournament_id":"iv0LQrG71UNsJnbh","player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"tournament_cancelled","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (17, '{"type":"invited","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"Coy56B5Aog4LZILT","player_ids":["naIXIKF9","sCcdTvpx"],"creator_id":"SCgACSis","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (18, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"V2wLi42Nr2CNEwWt","player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (19, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"aZgoM7hedd1zQtVG","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (20, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"aZgoM7hedd1zQtVG","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"away","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (21, '{"type":"tournament_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"aZgoM7hedd1zQtVG","player_ids":["naIXIKF9","sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (22, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (23, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (24, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (25, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["ZHWglB0n"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (26, '{"type":"tournament_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["bot-random","SCgACSis","sCcdTvpx","Sf02JJki","ZHWglB0n"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (27, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"cWpGqIqe40ygYoFS","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["bot-random","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (28, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"PA7yB8BSiHQaUdka","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["sCcdTvpx","Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (29, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"K3siQwHmeiERyAhl","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["ZHWglB0n","bot-random"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (30, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"zHyQLyGI9KUjv1hO","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis","sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (31, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"ZUZopT7QvTHiQjm7","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["Sf02JJki","ZHWglB0n"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (32, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["gONKtURk"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (33, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"srGgZswr05t8HyRm","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["gONKtURk","bot-random"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (34, '{"type":"game_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":"cWpGqIqe40ygYoFS","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["bot-random","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (35, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"left","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (36, '{"type":"game_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":"PA7yB8BSiHQaUdka","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["sCcdTvpx","Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (37, '{"type":"game_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":"zHyQLyGI9KUjv1hO","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis","sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (38, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"SkvAsxYOU4DrsCpE","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis","Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (39, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"mMSjni4TXJtJ29zI","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis","bot-random"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (40, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (41, '{"type":"game_opened","at":"2027-01-04T09:50:04.105325+00:00","game_id":"DRRiOH00YP15LfH0","tournament_id":null,"player_ids":["naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (42, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":"DRRiOH00YP15LfH0","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (43, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"DRRiOH00YP15LfH0","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (44, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":"DRRiOH00YP15LfH0","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"resigned","seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (45, '{"type":"game_finished","at":"2027-01-04T09:50:04.105325+00:00","game_id":"DRRiOH00YP15LfH0","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (46, '{"type":"game_opened","at":"2027-01-04T09:50:04.105325+00:00","game_id":"D8KSx4rPJzH8UBNg","tournament_id":null,"player_ids":["naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null],"kept_ids":[null,"SCgACSis"],"turn_seconds":null}');
INSERT INTO public.events VALUES (47, '{"type":"invited","at":"2027-01-04T09:50:04.105325+00:00","game_id":"D8KSx4rPJzH8UBNg","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (48, '{"type":"game_opened","at":"2027-01-04T09:50:04.105325+00:00","game_id":"K0m7P4ymLzfuMd23","tournament_id":null,"player_ids":["naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (49, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":"K0m7P4ymLzfuMd23","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (50, '{"type":"game_started","at":"2027-01-04T09:50:04.105325+00:00","game_id":"K0m7P4ymLzfuMd23","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (51, '{"type":"clock_set","at":"2027-01-04T09:50:04.105325+00:00","game_id":"K0m7P4ymLzfuMd23","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":604800}');
INSERT INTO public.events VALUES (52, '{"type":"game_opened","at":"2027-01-04T09:50:04.105325+00:00","game_id":"kYJ47IAC4VGnhv4U","tournament_id":null,"player_ids":["naIXIKF9","bot-expert"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","bot-expert"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null,null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (53, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":"kYJ47IAC4VGnhv4U","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","SCgACSis",null,null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (54, '{"type":"seat_changed","at":"2027-01-04T09:50:04.105325+00:00","game_id":"kYJ47IAC4VGnhv4U","tournament_id":null,"player_ids":["sCcdTvpx"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","SCgACSis","sCcdTvpx","bot-expert"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","SCgACSis","sCcdTvpx",null,null,null,"bot-expert"],"kept_ids":[],"turn_seconds":60}');
INSERT INTO public.events VALUES (55, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"kYJ47IAC4VGnhv4U","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":"naIXIKF9","private":true,"also_told":["naIXIKF9","sCcdTvpx","bot-expert","SCgACSis"],"ranking":null,"reason":"away","seat_ids":["naIXIKF9",null,"sCcdTvpx",null,null,null,"bot-expert"],"kept_ids":[null,"SCgACSis",null,null,null,null,null],"turn_seconds":60}');
INSERT INTO public.events VALUES (56, '{"type":"game_opened","at":"2027-01-04T09:50:34.105325+00:00","game_id":"z0dZnQpSlRtRiawl","tournament_id":null,"player_ids":["naIXIKF9"],"creator_id":null,"private":false,"also_told":["naIXIKF9"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (57, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"z0dZnQpSlRtRiawl","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":null,"private":false,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (58, '{"type":"game_started","at":"2027-01-04T09:50:34.105325+00:00","game_id":"z0dZnQpSlRtRiawl","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (59, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"z0dZnQpSlRtRiawl","tournament_id":null,"player_ids":["SCgACSis"],"creator_id":null,"private":false,"also_told":["naIXIKF9","SCgACSis"],"ranking":null,"reason":"resigned","seat_ids":["naIXIKF9","SCgACSis"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (60, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"z0dZnQpSlRtRiawl","tournament_id":null,"player_ids":["naIXIKF9","SCgACSis"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (61, '{"type":"game_opened","at":"2027-01-04T09:50:34.105325+00:00","game_id":"D6TBf1PW4eE5N9xX","tournament_id":null,"player_ids":["naIXIKF9"],"creator_id":null,"private":false,"also_told":["naIXIKF9"],"ranking":null,"reason":null,"seat_ids":["naIXIKF9",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (62, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"D6TBf1PW4eE5N9xX","tournament_id":null,"player_ids":["ZHWglB0n"],"creator_id":null,"private":false,"also_told":["naIXIKF9","ZHWglB0n"],"ranking":null,"reason":"taken","seat_ids":["naIXIKF9","ZHWglB0n"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (63, '{"type":"game_started","at":"2027-01-04T09:50:34.105325+00:00","game_id":"D6TBf1PW4eE5N9xX","tournament_id":null,"player_ids":["naIXIKF9","ZHWglB0n"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (64, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"D6TBf1PW4eE5N9xX","tournament_id":null,"player_ids":["ZHWglB0n"],"creator_id":null,"private":false,"also_told":["naIXIKF9","ZHWglB0n"],"ranking":null,"reason":"resigned","seat_ids":["naIXIKF9","ZHWglB0n"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (65, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"D6TBf1PW4eE5N9xX","tournament_id":null,"player_ids":["naIXIKF9","ZHWglB0n"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (66, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":null,"tournament_id":"wVrUWsnKZuThMNSX","player_ids":["ZHWglB0n"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"removed","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (67, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"ZUZopT7QvTHiQjm7","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["Sf02JJki","ZHWglB0n"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (68, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"SkvAsxYOU4DrsCpE","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["SCgACSis","Sf02JJki"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (69, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"K3siQwHmeiERyAhl","tournament_id":"wVrUWsnKZuThMNSX","player_ids":["ZHWglB0n","bot-random"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":[1,0],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (70, '{"type":"tournament_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":null,"tournament_id":"fAMDGPfmeNWr6uPU","player_ids":["naIXIKF9"],"creator_id":"naIXIKF9","private":true,"also_told":[],"ranking":null,"reason":"too_few_entrants","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (71, '{"type":"game_opened","at":"2027-01-04T09:50:34.105325+00:00","game_id":"AtDlZhx83MECPhPB","tournament_id":null,"player_ids":["wVXesAjc","bot-careful"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc","bot-careful"],"ranking":null,"reason":null,"seat_ids":["wVXesAjc",null,"bot-careful"],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (72, '{"type":"game_opened","at":"2027-01-04T09:50:34.105325+00:00","game_id":"SQBFXqCCgkrrvIgx","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc"],"ranking":null,"reason":null,"seat_ids":["wVXesAjc",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (73, '{"type":"game_cancelled","at":"2027-01-04T09:50:34.105325+00:00","game_id":"SQBFXqCCgkrrvIgx","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc"],"ranking":null,"reason":"cancelled_by_creator","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (74, '{"type":"game_started","at":"2027-01-04T09:50:34.105325+00:00","game_id":"EY6umkm7tIepIeR0","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"wVXesAjc","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (75, '{"type":"game_finished","at":"2027-01-04T09:50:34.105325+00:00","game_id":"EY6umkm7tIepIeR0","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"wVXesAjc","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (76, '{"type":"game_started","at":"2027-01-04T09:50:34.105325+00:00","game_id":"mkrFlA5fkhYl1M2t","tournament_id":null,"player_ids":["wVXesAjc","bot-expert"],"creator_id":"wVXesAjc","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (77, '{"type":"game_opened","at":"2027-01-04T09:50:34.105325+00:00","game_id":"n5Xv5LK0RPS8is38","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc"],"ranking":null,"reason":null,"seat_ids":["wVXesAjc",null],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (78, '{"type":"seat_changed","at":"2027-01-04T09:50:34.105325+00:00","game_id":"n5Xv5LK0RPS8is38","tournament_id":null,"player_ids":["eIEAYjZj"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc","eIEAYjZj"],"ranking":null,"reason":"taken","seat_ids":["wVXesAjc","eIEAYjZj"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (79, '{"type":"game_started","at":"2027-01-04T09:50:34.105325+00:00","game_id":"n5Xv5LK0RPS8is38","tournament_id":null,"player_ids":["wVXesAjc","eIEAYjZj"],"creator_id":"wVXesAjc","private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (80, '{"type":"seat_changed","at":"2027-01-04T09:50:36.105325+00:00","game_id":"n5Xv5LK0RPS8is38","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":"wVXesAjc","private":false,"also_told":["wVXesAjc","eIEAYjZj"],"ranking":null,"reason":"timed_out","seat_ids":["wVXesAjc","eIEAYjZj"],"kept_ids":[],"turn_seconds":1}');
INSERT INTO public.events VALUES (81, '{"type":"game_opened","at":"2027-01-04T09:50:36.105325+00:00","game_id":"nJNtEahdCxcpttou","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":null,"private":false,"also_told":["wVXesAjc"],"ranking":null,"reason":null,"seat_ids":["wVXesAjc",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (82, '{"type":"seat_changed","at":"2027-01-04T09:50:36.105325+00:00","game_id":"nJNtEahdCxcpttou","tournament_id":null,"player_ids":["eIEAYjZj"],"creator_id":null,"private":false,"also_told":["wVXesAjc","eIEAYjZj"],"ranking":null,"reason":"taken","seat_ids":["wVXesAjc","eIEAYjZj"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (83, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"nJNtEahdCxcpttou","tournament_id":null,"player_ids":["wVXesAjc","eIEAYjZj"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (84, '{"type":"seat_changed","at":"2027-01-04T09:50:36.105325+00:00","game_id":"nJNtEahdCxcpttou","tournament_id":null,"player_ids":["eIEAYjZj"],"creator_id":null,"private":false,"also_told":["wVXesAjc","eIEAYjZj"],"ranking":null,"reason":"resigned","seat_ids":["wVXesAjc","eIEAYjZj"],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (85, '{"type":"game_finished","at":"2027-01-04T09:50:36.105325+00:00","game_id":"nJNtEahdCxcpttou","tournament_id":null,"player_ids":["wVXesAjc","eIEAYjZj"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (86, '{"type":"game_opened","at":"2027-01-04T09:50:36.105325+00:00","game_id":"Buc4uMiWZLmNJvvs","tournament_id":null,"player_ids":["wVXesAjc"],"creator_id":null,"private":false,"also_told":["wVXesAjc"],"ranking":null,"reason":null,"seat_ids":["wVXesAjc",null],"kept_ids":[],"turn_seconds":30}');
INSERT INTO public.events VALUES (87, '{"type":"invited","at":"2027-01-04T09:50:36.105325+00:00","game_id":null,"tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (88, '{"type":"seat_changed","at":"2027-01-04T09:50:36.105325+00:00","game_id":null,"tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":"taken","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (89, '{"type":"tournament_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":null,"tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["fzlmi3Fh","bot-careful","OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (90, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"hiQTM9RwSeKzGzrD","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["fzlmi3Fh","bot-careful"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (91, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"ZBuv4DgqNzreTJwh","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["bot-careful","OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (92, '{"type":"game_finished","at":"2027-01-04T09:50:36.105325+00:00","game_id":"hiQTM9RwSeKzGzrD","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["fzlmi3Fh","bot-careful"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (93, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"oIrSm0Zl5nxUQEGf","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["bot-careful","fzlmi3Fh"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (94, '{"type":"game_finished","at":"2027-01-04T09:50:36.105325+00:00","game_id":"oIrSm0Zl5nxUQEGf","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["bot-careful","fzlmi3Fh"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (95, '{"type":"game_finished","at":"2027-01-04T09:50:36.105325+00:00","game_id":"ZBuv4DgqNzreTJwh","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["bot-careful","OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (96, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"CXGqcrCcKFNFV7Ga","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["OjRz4eKG","fzlmi3Fh"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (97, '{"type":"game_finished","at":"2027-01-04T09:50:36.105325+00:00","game_id":"CXGqcrCcKFNFV7Ga","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["OjRz4eKG","fzlmi3Fh"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives","seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (98, '{"type":"game_started","at":"2027-01-04T09:50:36.105325+00:00","game_id":"b8kP2GTwod6vznkO","tournament_id":"eS5pzDGF1WwQJYcR","player_ids":["fzlmi3Fh","OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.events VALUES (99, '{"type":"game_opened","at":"2027-01-04T09:50:36.105325+00:00","game_id":"tNxKFuvSMBUCOxKB","tournament_id":null,"player_ids":["fzlmi3Fh"],"creator_id":"fzlmi3Fh","private":true,"also_told":["fzlmi3Fh","OjRz4eKG"],"ranking":null,"reason":null,"seat_ids":["fzlmi3Fh",null],"kept_ids":[null,"OjRz4eKG"],"turn_seconds":null}');
INSERT INTO public.events VALUES (100, '{"type":"invited","at":"2027-01-04T09:50:36.105325+00:00","game_id":"tNxKFuvSMBUCOxKB","tournament_id":null,"player_ids":["OjRz4eKG"],"creator_id":"fzlmi3Fh","private":true,"also_told":[],"ranking":null,"reason":null,"seat_ids":[],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.games VALUES (5, 'PA7yB8BSiHQaUdka', 1, 'finished', 2, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:04.105325+00', true, false, 1, true, false, true, '00d59a8725c11f1a04cb8e7da18b77bd6c9312cd45dac2a996c9c091315af883', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["sCcdTvpx","hal",false],["Sf02JJki","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 10 101"],"pile":"10 8 101 TURN 3 9 -1 PASS 6 DOUBLE SHOT 2 50 4 7 4 2 -10 1 8 10 3 PASS 5 9 10 4 -1 2 101 10 6 -10 PASS -10 50 101 SHOT -10 1 5 101 9 PASS TURN 1 10 DOUBLE TURN 5 TURN 3","discards":"6 7 8","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (1, 'B3fNYGOpJ6BnRUpr', 1, 'finished', 16, 'naIXIKF9', '2027-01-04 09:49:14.105325+00', '2027-01-04 09:49:42.105325+00', true, false, 1, true, false, true, 'ceb814049985c69bb7d9e3828fb1e003e7b7b6e21a3f499fefef9bb0e95d5c44', false, 0, 5, NULL, NULL, NULL, NULL, '[3,0,0]', '[["sCcdTvpx","hal",false],["SCgACSis","Gustav",false],["naIXIKF9","Faÿ",false]]', '{"version":1,"step":14,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,0,1],"out":[0,1],"hands":["","","3 PASS PASS"],"pile":"-1 10 DOUBLE 4 3 TURN 8 101 8 6 7 10 9 2 DOUBLE TURN TURN 101 -10 101 6 2 1 9 5 PASS SHOT SHOT TURN 50 10 2 1 9 6 7 101","discards":"4 5 3 -10 1 10 8 10 PASS 50 10 5 -10 7 101 4 -1 -10","reshuffles":0,"plays":"0:4 1:5 2:3 0:-10 1:1 2:10 1:50 2:10 1:5 2:-10 1:7 2:101 1:4","last_round":null}', 'no_lives', 'r6Tshrb5Mt3UYdpg', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (2, 'PACOlXBDzAmweFAI', 1, 'finished', 9, 'naIXIKF9', '2027-01-04 09:49:56.105325+00', '2027-01-04 09:50:02.105325+00', true, false, 1, true, false, true, '8c8905829c516c01fd5df94549eef950512526b9419068261b25c7ac0a010724', false, 0, 5, NULL, NULL, NULL, NULL, '[0,0]', '[["naIXIKF9","Faÿ",false],["SCgACSis","Gustav",false]]', '{"version":1,"step":7,"round":1,"total":106,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 TURN DOUBLE"],"pile":"4 4 3 -1 10 101 -1 9 1 101 10 7 9 PASS SHOT 2 -10 10 8 2 1 101 6 5 SHOT 101 -10 7 3 6 PASS 8 4 -10 9 50 3 10 10 TURN -10 10 TURN 5 6 2","discards":"8 TURN 50 1 101 PASS 5 PASS DOUBLE","reshuffles":0,"plays":"0:8 1:TURN 0:50 1:1 0:101 1:PASS 0:5","last_round":null}', 'no_lives', 'r6Tshrb5Mt3UYdpg', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (3, 'GCq41EFpa2qI0L4o', 1, 'cancelled', 3, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 1, true, false, true, 'fd74f1c0a6408192343dcc526af5b98d0208b7c2de0a64b7e61c5db38ee045b1', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["naIXIKF9","Faÿ",false],["SCgACSis","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["-10 PASS DOUBLE","3 8 8"],"pile":"PASS 101 4 101 TURN 3 101 1 1 DOUBLE -10 9 5 PASS 9 50 -1 101 7 50 5 PASS TURN 9 10 6 SHOT 4 10 10 -10 1 6 TURN 2 10 10 -1 5 3 6 2 TURN 101 2 7 SHOT 8 7 10 -10 4","discards":"","reshuffles":0,"plays":"","last_round":null}', 'tournament_cancelled', 'iv0LQrG71UNsJnbh', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (4, 'cWpGqIqe40ygYoFS', 1, 'finished', 4, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:04.105325+00', true, false, 1, true, false, true, '8d59ddcc4ab5ab4e2187a09bbf1554012ede4dc4be4354c6f24a7813cf3982a5', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-random","random",true],["SCgACSis","Gustav",false]]', '{"version":1,"step":2,"round":1,"total":-1,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 TURN TURN",""],"pile":"5 101 3 7 1 PASS TURN PASS 101 6 10 10 9 SHOT 9 2 5 101 6 PASS -10 101 7 4 8 1 -10 SHOT 4 9 -1 DOUBLE DOUBLE 3 5 7 8 PASS 50 TURN 10 50 4 -10 1 3 8 6 101 10 -10","discards":"-1 2 10 10","reshuffles":0,"plays":"0:-1","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (6, 'K3siQwHmeiERyAhl', 1, 'finished', 3, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:34.105325+00', true, false, 1, true, false, true, '1edaaf76e00168e214803e6fdc8bde2c074f4cba9bd08a1c3485f5130d98fb60', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["ZHWglB0n","mal",false],["bot-random","random",true]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","4 TURN SHOT"],"pile":"3 6 PASS 5 -10 7 10 -10 50 2 101 TURN DOUBLE 10 7 PASS SHOT 3 -1 10 50 4 9 TURN PASS 101 PASS 1 1 -1 8 101 2 -10 4 2 DOUBLE 9 7 10 10 3 9 8 TURN 6 101 10 6 -10 101 1","discards":"5 5 8","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (8, 'ZUZopT7QvTHiQjm7', 1, 'finished', 3, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:34.105325+00', true, false, 1, true, false, true, 'dcca0929a6709a7a317497d9cbae0e54accd47a593314ff65cf3e7fc21e2230f', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["Sf02JJki","ivy",false],["ZHWglB0n","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 -1 101"],"pile":"9 9 TURN 4 10 10 7 2 101 7 2 TURN 5 1 101 4 50 10 6 101 5 8 8 DOUBLE PASS SHOT 10 TURN 8 3 10 PASS TURN 2 PASS 50 5 1 DOUBLE 6 4 PASS 9 -10 -10 7 SHOT 1 -10 -10 10 -1","discards":"3 6 101","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (9, 'srGgZswr05t8HyRm', 1, 'playing', 2, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 1, true, false, true, '9a70d5eac4a48daf4221c51389eb3b4601c57ebb6b0008da1c048652c25f3fd2', false, 0, 604800, NULL, 'gONKtURk', '2027-01-04 09:50:04.105325+00', '2027-01-11 09:50:34.105325+00', '[0,0]', '[["gONKtURk","jo",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["10 -10 TURN","3 4 PASS"],"pile":"7 6 101 7 8 9 1 -1 3 7 -1 9 50 10 5 4 10 101 10 TURN 10 8 TURN SHOT 5 -10 2 -10 1 -10 3 DOUBLE PASS 9 101 PASS 8 1 SHOT 2 101 5 6 PASS 4 101 50 2 6 10 DOUBLE TURN","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'zHyQLyGI9KUjv1hO', 1, 'finished', 3, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:04.105325+00', true, false, 1, true, false, true, '975e53404ab0c78220f1911dcf3c11c5b3b43ae344ea8bdf1398651a2ae5b8b8', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["SCgACSis","Gustav",false],["sCcdTvpx","hal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 8 TURN",""],"pile":"6 TURN 9 TURN 50 10 1 PASS 5 DOUBLE -1 SHOT 10 6 10 2 -1 6 101 3 7 -10 -10 SHOT TURN 2 7 PASS 8 9 -10 DOUBLE 4 5 1 -10 101 10 2 101 3 PASS 9 4 10 7 101 4 PASS 101 10 1","discards":"3 8 50","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (13, 'D8KSx4rPJzH8UBNg', 1, 'waiting', 2, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 3, true, false, true, 'ba1e8ed4fdb4c7a15b34ccbba8c00c8d8df8429f490508200911e5f4a0e3d7fd', false, 0, NULL, NULL, NULL, NULL, '2027-01-05 09:50:04.105325+00', '[0,0]', '[["naIXIKF9","Faÿ",false],null]', NULL, NULL, NULL, NULL, '[null,["SCgACSis","Gustav",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'SkvAsxYOU4DrsCpE', 1, 'finished', 4, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:34.105325+00', true, false, 1, true, false, true, 'bd90f5263126a0f5a49d9a4ac66baaefd3978208c8686df96a1a422126dcc194', false, 0, 604800, NULL, NULL, NULL, NULL, '[0,0]', '[["SCgACSis","Gustav",false],["Sf02JJki","ivy",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["101 101 101",""],"pile":"4 PASS TURN 2 10 7 6 50 8 6 -10 10 10 10 -10 SHOT 101 SHOT 1 1 PASS 5 9 -1 4 -10 8 3 5 9 TURN -10 -1 TURN 2 6 5 10 PASS 8 2 4 DOUBLE 1 3 3 DOUBLE PASS TURN 7 101 9","discards":"7 10 50","reshuffles":0,"plays":"","last_round":null}', 'resigned', 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (11, 'mMSjni4TXJtJ29zI', 1, 'playing', 3, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 1, true, false, true, 'a3cf91796ef49e789005c33eb4b3706d38b6d6636b7ac8b70280d3e14e1d8181', false, 0, 604800, NULL, 'SCgACSis', '2027-01-04 09:50:04.105325+00', '2027-01-11 09:50:34.105325+00', '[0,0]', '[["SCgACSis","Gustav",false],["bot-random","random",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["PASS TURN SHOT","4 5 PASS"],"pile":"10 5 TURN 4 1 7 10 9 10 50 4 101 101 5 7 DOUBLE 10 3 -10 2 8 -1 SHOT 2 101 7 3 1 6 PASS 9 -10 1 101 2 50 6 101 6 -10 10 PASS -10 10 9 8 -1 DOUBLE TURN 8 TURN 3","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'wVrUWsnKZuThMNSX', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'DRRiOH00YP15LfH0', 1, 'finished', 5, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:04.105325+00', true, false, 3, true, false, true, 'duel-24892', true, 0, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["naIXIKF9","Faÿ",false],["SCgACSis","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 10 SHOT",""],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"3 7 9","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, 'D8KSx4rPJzH8UBNg', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'K0m7P4ymLzfuMd23', 1, 'playing', 5, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 3, true, false, true, 'duel-24892', true, 0, 604800, NULL, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-11 09:50:34.105325+00', '[0,0]', '[["naIXIKF9","Faÿ",false],["SCgACSis","Gustav",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[3,3],"out":[],"hands":["2 10 SHOT","3 7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT DOUBLE","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'kYJ47IAC4VGnhv4U', 1, 'waiting', 5, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, true, false, 3, true, false, true, 'f871066e9143df4e1c5c3eb86809c686ad565a2ad8dcfe3d9c225a208a51997a', false, NULL, 60, NULL, NULL, NULL, '2027-01-05 09:50:04.105325+00', '[0,0,0,0,0,0,0]', '[["naIXIKF9","Faÿ",false],null,["sCcdTvpx","hal",false],null,null,null,["bot-expert","expert",true]]', NULL, NULL, NULL, NULL, '[null,["SCgACSis","Gustav",false],null,null,null,null,null]', NULL, NULL, '["SCgACSis"]', '["2027-01-04T09:50:04.105325+00:00","2027-01-04T09:50:34.105325+00:00","2027-01-04T09:50:04.105325+00:00","2027-01-04T09:50:04.105325+00:00","2027-01-04T09:50:04.105325+00:00","2027-01-04T09:50:04.105325+00:00","2027-01-04T09:50:04.105325+00:00"]');
INSERT INTO public.games VALUES (16, 'z0dZnQpSlRtRiawl', 1, 'finished', 4, NULL, '2027-01-04 09:50:34.105325+00', '2027-01-04 09:50:34.105325+00', false, true, 3, true, false, true, '812bcecc03a4c8af1a5176fa81922257fb8142be56547814546478461ad877df', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["naIXIKF9","Faÿ",false],["SCgACSis","Gustav",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["8 10 -10",""],"pile":"-10 TURN 5 -1 101 9 5 101 50 -1 2 7 PASS 2 9 1 101 -10 10 1 1 4 -10 PASS TURN 10 3 6 8 10 101 SHOT TURN 9 2 3 10 6 SHOT 4 101 TURN 7 5 7 DOUBLE PASS PASS 4 50 6 DOUBLE","discards":"3 8 10","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (17, 'D6TBf1PW4eE5N9xX', 1, 'finished', 4, NULL, '2027-01-04 09:50:34.105325+00', '2027-01-04 09:50:34.105325+00', false, true, 3, true, false, true, 'aeaafc0462439699329d76b70a000a1820711ba530e5235c0afa0f7af34fda8a', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["naIXIKF9","Faÿ",false],["ZHWglB0n","mal",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["6 7 10",""],"pile":"7 PASS DOUBLE TURN 6 TURN 3 PASS 50 8 TURN -1 10 4 -10 5 5 TURN 101 50 101 2 4 -10 9 10 2 -10 -1 1 10 6 8 2 7 4 DOUBLE 1 10 1 10 PASS 101 8 3 -10 3 SHOT 9 SHOT 101 5","discards":"9 101 PASS","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (18, 'AtDlZhx83MECPhPB', 1, 'waiting', 1, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', NULL, false, false, 3, true, false, true, '3fcedbc52d55c18d03db0edba8e0b708a13fa7a9de2cb1868296f9f9b49c2df9', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 09:50:34.105325+00', '[0,0,0]', '[["wVXesAjc","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, 'SQBFXqCCgkrrvIgx', 1, 'cancelled', 2, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', NULL, false, false, 3, true, false, true, 'a3dd9f317401b14b23e2cd544d550f9d5f465719813bd1dd5928e0607ba4167e', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["wVXesAjc","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'EY6umkm7tIepIeR0', 1, 'finished', 14, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', '2027-01-04 09:50:34.105325+00', false, false, 1, true, false, true, 'with a SHOT', true, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":13,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["2 7 10",""],"pile":"4 9 TURN 3 5 PASS 2 3 -10 -10 PASS 4 PASS 3 50 6 TURN 9 -10 6 5 2 PASS -1 101 TURN 8 101 DOUBLE 7 1 10 1 6 TURN 101 4 SHOT 50 8","discards":"7 9 5 8 SHOT 10 -10 10 101 -1 101 DOUBLE 10 1 10","reshuffles":0,"plays":"1:7 0:9 1:5 0:8 1:SHOT:0 0:10 1:-10 0:10 1:101 0:-1 1:101 0:DOUBLE 1:10","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (22, 'n5Xv5LK0RPS8is38', 1, 'playing', 4, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'wVXesAjc', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:37.105325+00', '[1,0]', '[["wVXesAjc","ada",false],["eIEAYjZj","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21, 'mkrFlA5fkhYl1M2t', 1, 'playing', 15, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'wVXesAjc', '2027-01-04 09:50:34.105325+00', NULL, '[0,0]', '[["wVXesAjc","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (23, 'nJNtEahdCxcpttou', 1, 'finished', 3, NULL, '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:36.105325+00', false, true, 3, true, false, true, 'cf0534070f1079db33eaea0aecc7038bc77160a3837f399cf0147a72772ea524', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["wVXesAjc","ada",false],["eIEAYjZj","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["3 4 -1",""],"pile":"9 2 101 1 10 -10 -10 6 101 PASS 6 101 PASS 1 8 101 TURN 10 5 SHOT TURN 9 101 TURN DOUBLE -10 3 7 SHOT 8 TURN 7 PASS 5 -1 10 7 1 10 2 2 -10 4 PASS 4 DOUBLE 8 9 10 50 6 3","discards":"5 10 50","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, 'Buc4uMiWZLmNJvvs', 1, 'waiting', 1, NULL, '2027-01-04 09:50:36.105325+00', NULL, false, true, 3, true, false, true, '6823af638fa15062c8a101942a2e81b826ef8cf15c0ee14b8cbe2b09e1c84668', false, NULL, 30, '2', NULL, NULL, '2027-01-05 09:50:36.105325+00', '[0,0]', '[["wVXesAjc","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (27, 'oIrSm0Zl5nxUQEGf', 1, 'finished', 11, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:36.105325+00', true, false, 1, true, false, true, 'bf5379bebececb82557357e6e33b32e602f47e02982cb312092c3e5b20ff9dd5', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["fzlmi3Fh","cy",false]]', '{"version":1,"step":10,"round":1,"total":109,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["10 101 TURN",""],"pile":"101 9 7 1 TURN 4 1 7 4 -10 SHOT 3 8 2 2 5 TURN 4 2 6 SHOT 3 PASS -10 10 101 1 9 9 6 10 DOUBLE 10 -10 8 PASS PASS -1 TURN 50 7 -1 10","discards":"50 5 6 5 3 -10 10 101 101 8 PASS DOUBLE","reshuffles":0,"plays":"0:50 1:5 0:6 1:5 0:3 1:-10 0:10 1:101 0:101 1:8","last_round":null}', 'no_lives', 'eS5pzDGF1WwQJYcR', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (25, 'hiQTM9RwSeKzGzrD', 1, 'finished', 12, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:36.105325+00', true, false, 1, true, false, true, '093b41d03feae2c8507123610e5a42cfb470f8b1b80592a9a6a78ad480dd1cd3', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["fzlmi3Fh","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":11,"round":1,"total":104,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 10 SHOT"],"pile":"10 PASS 10 PASS 8 101 -10 10 4 SHOT 2 1 8 50 5 2 101 6 50 -10 -1 PASS 8 -10 6 TURN 4 TURN 2 9 10 -1 PASS 101 DOUBLE 7 6 3 5 3 TURN 9","discards":"4 10 9 7 101 -10 1 1 5 101 3 TURN DOUBLE","reshuffles":0,"plays":"0:4 1:10 0:9 1:7 0:101 1:-10 0:1 1:1 0:5 1:101 0:3","last_round":null}', 'no_lives', 'eS5pzDGF1WwQJYcR', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (26, 'ZBuv4DgqNzreTJwh', 1, 'finished', 25, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:36.105325+00', true, false, 1, true, false, true, '19eb6f1e4ef6c3b9c977f3bec59b76a7be46b8625d0737656954d86047192034', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["OjRz4eKG","di",false]]', '{"version":1,"step":24,"round":1,"total":108,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 PASS PASS",""],"pile":"5 SHOT -10 8 101 10 3 101 4 3 4 -10 DOUBLE 50 PASS 101 TURN -10 2 7 50 8 10 101 6 9 PASS 1 3","discards":"10 8 9 1 6 10 10 6 7 10 4 -1 -10 TURN 2 TURN 5 TURN -1 9 1 2 101 7 SHOT DOUBLE","reshuffles":0,"plays":"0:10 1:8 0:9 1:1 0:6 1:10 0:10 1:6 0:7 1:10 0:4 1:-1 0:-10 1:TURN 0:2 1:TURN 0:5 1:TURN 0:-1 1:9 0:1 1:2 0:101 1:7","last_round":null}', 'no_lives', 'eS5pzDGF1WwQJYcR', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (28, 'CXGqcrCcKFNFV7Ga', 1, 'finished', 11, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:50:36.105325+00', true, false, 1, true, false, true, 'ebc9dc5e5146e6948b1c50e412390a125ed90b1cfe1b710156b17ff3bb823244', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["OjRz4eKG","di",false],["fzlmi3Fh","cy",false]]', '{"version":1,"step":10,"round":1,"total":104,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 -1 SHOT",""],"pile":"7 9 10 6 3 1 3 PASS 10 DOUBLE -10 DOUBLE -10 101 9 -10 10 -1 10 6 -10 TURN 10 TURN 5 2 SHOT TURN PASS PASS 8 2 7 4 101 101 4 101 7 50 1 TURN 2","discards":"3 4 8 10 5 50 8 9 1 6 101 PASS","reshuffles":0,"plays":"0:3 1:4 0:8 1:10 0:5 1:50 0:8 1:9 0:1 1:6","last_round":null}', 'no_lives', 'eS5pzDGF1WwQJYcR', NULL, NULL, NULL, true, NULL, NULL);
INSERT INTO public.games VALUES (29, 'b8kP2GTwod6vznkO', 1, 'playing', 1, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', NULL, true, false, 1, true, false, true, '20bc735438e3ddeb1c5ed6e18eedc4a4a5522b0ce2c37575540cdb7eed3458df', false, 0, 30, NULL, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', '2027-01-04 09:51:06.105325+00', '[0,0]', '[["fzlmi3Fh","cy",false],["OjRz4eKG","di",false]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["5 -10 TURN","7 7 -10"],"pile":"10 PASS 101 2 6 5 8 50 4 8 10 9 TURN 9 101 TURN 9 PASS -1 10 3 50 DOUBLE 10 4 3 1 -10 3 1 -10 PASS 8 2 10 2 5 PASS 6 4 TURN 101 SHOT 10 6 7 -1 1 DOUBLE 101 101 SHOT","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'eS5pzDGF1WwQJYcR', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (30, 'tNxKFuvSMBUCOxKB', 1, 'waiting', 1, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', NULL, true, false, 3, true, false, true, 'b09c3cc4c8509ddf2a78839cd27bf3dc95f1def02c100d38935c3682cf7cf7fe', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 09:50:36.105325+00', '[0,0]', '[["fzlmi3Fh","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["OjRz4eKG","di",false]]', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (31, 'GDXpweAEM9hrsGEz', 1, 'waiting', 1, 'pN1VjVdI', '2027-01-04 09:50:36.105325+00', NULL, true, false, 3, true, false, true, '23c00692dc16334ebc43dc75bb6b504057beffdc156ed0e4a114a33dbee33e67', false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 09:50:36.105325+00', '[0,0]', '[["pN1VjVdI","last",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES (1, '2027-01-04 09:50:34.105325+00', '2027-01-04 09:50:34.105325+00');
INSERT INTO public.invitations VALUES ('Coy56B5Aog4LZILT', 'naIXIKF9', 'tournament', '2027-01-04 09:50:04.105325+00');
INSERT INTO public.invitations VALUES ('Coy56B5Aog4LZILT', 'sCcdTvpx', 'tournament', '2027-01-04 09:50:04.105325+00');
INSERT INTO public.invitations VALUES ('D8KSx4rPJzH8UBNg', 'SCgACSis', 'game', '2027-01-04 09:50:04.105325+00');
INSERT INTO public.invitations VALUES ('tNxKFuvSMBUCOxKB', 'OjRz4eKG', 'game', '2027-01-04 09:50:36.105325+00');
INSERT INTO public.leases VALUES ('kYJ47IAC4VGnhv4U', 'sCcdTvpx', '2027-01-04 10:00:04.105325+00', false);
INSERT INTO public.leases VALUES ('kYJ47IAC4VGnhv4U', 'SCgACSis', '2027-01-04 09:55:34.105325+00', true);
INSERT INTO public.leases VALUES ('V2wLi42Nr2CNEwWt', 'SCgACSis', '2027-01-04 09:55:34.105325+00', true);
INSERT INTO public.meetings VALUES ('naIXIKF9', 'sCcdTvpx', true, 1, 1);
INSERT INTO public.meetings VALUES ('sCcdTvpx', 'naIXIKF9', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'SCgACSis', true, 1, 1);
INSERT INTO public.meetings VALUES ('SCgACSis', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('Sf02JJki', 'sCcdTvpx', true, 1, 1);
INSERT INTO public.meetings VALUES ('sCcdTvpx', 'Sf02JJki', true, 1, 0);
INSERT INTO public.meetings VALUES ('SCgACSis', 'sCcdTvpx', true, 2, 2);
INSERT INTO public.meetings VALUES ('sCcdTvpx', 'SCgACSis', true, 2, 0);
INSERT INTO public.meetings VALUES ('naIXIKF9', 'SCgACSis', true, 3, 2);
INSERT INTO public.meetings VALUES ('SCgACSis', 'naIXIKF9', true, 3, 1);
INSERT INTO public.meetings VALUES ('naIXIKF9', 'SCgACSis', false, 1, 1);
INSERT INTO public.meetings VALUES ('SCgACSis', 'naIXIKF9', false, 1, 0);
INSERT INTO public.meetings VALUES ('naIXIKF9', 'ZHWglB0n', false, 1, 1);
INSERT INTO public.meetings VALUES ('ZHWglB0n', 'naIXIKF9', false, 1, 0);
INSERT INTO public.meetings VALUES ('ZHWglB0n', 'Sf02JJki', true, 1, 1);
INSERT INTO public.meetings VALUES ('Sf02JJki', 'ZHWglB0n', true, 1, 0);
INSERT INTO public.meetings VALUES ('SCgACSis', 'Sf02JJki', true, 1, 1);
INSERT INTO public.meetings VALUES ('Sf02JJki', 'SCgACSis', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-random', 'ZHWglB0n', true, 1, 1);
INSERT INTO public.meetings VALUES ('ZHWglB0n', 'bot-random', true, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('wVXesAjc', 'eIEAYjZj', false, 1, 1);
INSERT INTO public.meetings VALUES ('eIEAYjZj', 'wVXesAjc', false, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'fzlmi3Fh', true, 2, 2);
INSERT INTO public.meetings VALUES ('fzlmi3Fh', 'bot-careful', true, 2, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'OjRz4eKG', true, 1, 1);
INSERT INTO public.meetings VALUES ('OjRz4eKG', 'bot-careful', true, 1, 0);
INSERT INTO public.meetings VALUES ('OjRz4eKG', 'fzlmi3Fh', true, 1, 1);
INSERT INTO public.meetings VALUES ('fzlmi3Fh', 'OjRz4eKG', true, 1, 0);
INSERT INTO public.moves VALUES (1, 1, 1, 0, 'play', '4', NULL, true, 4, NULL, true, '2027-01-04 09:49:20.105325+00');
INSERT INTO public.moves VALUES (1, 2, 1, 1, 'play', '5', NULL, true, 9, NULL, false, '2027-01-04 09:49:20.105325+00');
INSERT INTO public.moves VALUES (1, 3, 1, 2, 'play', '3', NULL, true, 12, NULL, false, '2027-01-04 09:49:22.105325+00');
INSERT INTO public.moves VALUES (1, 4, 1, 0, 'play', '-10', NULL, true, 2, NULL, true, '2027-01-04 09:49:28.105325+00');
INSERT INTO public.moves VALUES (1, 5, 1, 1, 'play', '1', NULL, true, 3, NULL, false, '2027-01-04 09:49:28.105325+00');
INSERT INTO public.moves VALUES (1, 6, 1, 2, 'play', '10', NULL, true, 13, NULL, false, '2027-01-04 09:49:30.105325+00');
INSERT INTO public.moves VALUES (1, 7, 1, 0, 'resign', NULL, NULL, NULL, 13, NULL, true, '2027-01-04 09:49:36.105325+00');
INSERT INTO public.moves VALUES (1, 8, 1, 1, 'play', '50', NULL, true, 63, NULL, false, '2027-01-04 09:49:36.105325+00');
INSERT INTO public.moves VALUES (1, 9, 1, 2, 'play', '10', NULL, true, 73, NULL, false, '2027-01-04 09:49:38.105325+00');
INSERT INTO public.moves VALUES (1, 10, 1, 1, 'play', '5', NULL, true, 78, NULL, false, '2027-01-04 09:49:38.105325+00');
INSERT INTO public.moves VALUES (1, 11, 1, 2, 'play', '-10', NULL, true, 68, NULL, false, '2027-01-04 09:49:40.105325+00');
INSERT INTO public.moves VALUES (1, 12, 1, 1, 'play', '7', NULL, true, 75, NULL, false, '2027-01-04 09:49:40.105325+00');
INSERT INTO public.moves VALUES (1, 13, 1, 2, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:49:42.105325+00');
INSERT INTO public.moves VALUES (1, 14, 1, 1, 'play', '4', NULL, true, 105, 1, false, '2027-01-04 09:49:42.105325+00');
INSERT INTO public.moves VALUES (2, 1, 1, 0, 'play', '8', NULL, true, 8, NULL, false, '2027-01-04 09:49:56.105325+00');
INSERT INTO public.moves VALUES (2, 2, 1, 1, 'play', 'TURN', NULL, true, 8, NULL, false, '2027-01-04 09:49:56.105325+00');
INSERT INTO public.moves VALUES (2, 3, 1, 0, 'play', '50', NULL, true, 58, NULL, false, '2027-01-04 09:49:58.105325+00');
INSERT INTO public.moves VALUES (2, 4, 1, 1, 'play', '1', NULL, true, 59, NULL, false, '2027-01-04 09:49:58.105325+00');
INSERT INTO public.moves VALUES (2, 5, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:00.105325+00');
INSERT INTO public.moves VALUES (2, 6, 1, 1, 'play', 'PASS', NULL, true, 101, NULL, false, '2027-01-04 09:50:00.105325+00');
INSERT INTO public.moves VALUES (2, 7, 1, 0, 'play', '5', NULL, true, 106, 0, false, '2027-01-04 09:50:02.105325+00');
INSERT INTO public.moves VALUES (4, 1, 1, 0, 'play', '-1', NULL, true, -1, NULL, false, '2027-01-04 09:50:04.105325+00');
INSERT INTO public.moves VALUES (4, 2, 1, 1, 'resign', NULL, NULL, NULL, -1, NULL, false, '2027-01-04 09:50:04.105325+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:04.105325+00');
INSERT INTO public.moves VALUES (7, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:04.105325+00');
INSERT INTO public.moves VALUES (12, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:04.105325+00');
INSERT INTO public.moves VALUES (16, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (17, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (10, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (6, 1, 1, 0, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 1, 1, 1, 'play', '7', NULL, true, 7, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 2, 1, 0, 'play', '9', NULL, true, 16, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 3, 1, 1, 'play', '5', NULL, true, 21, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 4, 1, 0, 'play', '8', NULL, true, 29, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 5, 1, 1, 'play', 'SHOT', 0, true, 29, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 6, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 7, 1, 1, 'play', '-10', NULL, true, 29, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 8, 1, 0, 'play', '10', NULL, true, 39, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 9, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 10, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 11, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 12, 1, 0, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (20, 13, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (21, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.moves VALUES (22, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (22, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (23, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 1, 1, 0, 'play', '4', NULL, true, 4, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 2, 1, 1, 'play', '10', NULL, true, 14, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 2, 1, 1, 'play', '8', NULL, true, 18, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 3, 1, 0, 'play', '9', NULL, true, 27, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 3, 1, 0, 'play', '9', NULL, true, 23, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 4, 1, 1, 'play', '7', NULL, true, 30, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 4, 1, 1, 'play', '1', NULL, true, 28, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 5, 1, 0, 'play', '6', NULL, true, 34, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 5, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 6, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 6, 1, 1, 'play', '10', NULL, true, 44, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 7, 1, 0, 'play', '10', NULL, true, 54, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 7, 1, 0, 'play', '1', NULL, true, 92, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 8, 1, 1, 'play', '1', NULL, true, 93, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 8, 1, 1, 'play', '6', NULL, true, 60, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 9, 1, 0, 'play', '7', NULL, true, 67, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 9, 1, 0, 'play', '5', NULL, true, 98, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 10, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 10, 1, 1, 'play', '10', NULL, true, 77, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 11, 1, 0, 'play', '4', NULL, true, 81, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (25, 11, 1, 0, 'play', '3', NULL, true, 104, 0, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 12, 1, 1, 'play', '-1', NULL, true, 80, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 13, 1, 0, 'play', '-10', NULL, true, 70, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 1, 1, 0, 'play', '50', NULL, true, 50, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 2, 1, 1, 'play', '5', NULL, true, 55, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 3, 1, 0, 'play', '6', NULL, true, 61, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 14, 1, 1, 'play', 'TURN', NULL, true, 70, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 15, 1, 0, 'play', '2', NULL, true, 72, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 4, 1, 1, 'play', '5', NULL, true, 66, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 5, 1, 0, 'play', '3', NULL, true, 69, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 16, 1, 1, 'play', 'TURN', NULL, true, 72, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 17, 1, 0, 'play', '5', NULL, true, 77, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 6, 1, 1, 'play', '-10', NULL, true, 59, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 7, 1, 0, 'play', '10', NULL, true, 69, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 18, 1, 1, 'play', 'TURN', NULL, true, 77, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 19, 1, 0, 'play', '-1', NULL, true, 76, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 8, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 9, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 20, 1, 1, 'play', '9', NULL, true, 85, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 21, 1, 0, 'play', '1', NULL, true, 86, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (27, 10, 1, 1, 'play', '8', NULL, true, 109, 1, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 22, 1, 1, 'play', '2', NULL, true, 88, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 23, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (26, 24, 1, 1, 'play', '7', NULL, true, 108, 1, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 1, 1, 0, 'play', '3', NULL, true, 3, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 2, 1, 1, 'play', '4', NULL, true, 7, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 3, 1, 0, 'play', '8', NULL, true, 15, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 4, 1, 1, 'play', '10', NULL, true, 25, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 5, 1, 0, 'play', '5', NULL, true, 30, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 6, 1, 1, 'play', '50', NULL, true, 80, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 7, 1, 0, 'play', '8', NULL, true, 88, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 8, 1, 1, 'play', '9', NULL, true, 97, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 9, 1, 0, 'play', '1', NULL, true, 98, NULL, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.moves VALUES (28, 10, 1, 1, 'play', '6', NULL, true, 104, 1, false, '2027-01-04 09:50:36.105325+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random', 'random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful', 'careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert', 'expert');
INSERT INTO public.name_parts VALUES ('faÿ', 'naIXIKF9', 'fay');
INSERT INTO public.name_parts VALUES ('hal', 'sCcdTvpx', 'hal');
INSERT INTO public.name_parts VALUES ('ivy', 'Sf02JJki', 'ivy');
INSERT INTO public.name_parts VALUES ('jo', 'gONKtURk', 'jo');
INSERT INTO public.name_parts VALUES ('mal', 'ZHWglB0n', 'mal');
INSERT INTO public.name_parts VALUES ('gustav', 'SCgACSis', 'gustav');
INSERT INTO public.name_parts VALUES ('removed-ud9lorww', 'ji4NVx9Y', 'removed-ud9lorww');
INSERT INTO public.name_parts VALUES ('ada', 'wVXesAjc', 'ada');
INSERT INTO public.name_parts VALUES ('ボブ', 'eIEAYjZj', 'ボブ');
INSERT INTO public.name_parts VALUES ('cy', 'fzlmi3Fh', 'cy');
INSERT INTO public.name_parts VALUES ('di', 'OjRz4eKG', 'di');
INSERT INTO public.name_parts VALUES ('last', 'pN1VjVdI', 'last');
INSERT INTO public.neu_version VALUES ('0003');
INSERT INTO public.outbox VALUES (101, '{"type":"game_opened","at":"2027-01-04T09:50:36.105325+00:00","game_id":"GDXpweAEM9hrsGEz","tournament_id":null,"player_ids":["pN1VjVdI"],"creator_id":"pN1VjVdI","private":true,"also_told":["pN1VjVdI"],"ranking":null,"reason":null,"seat_ids":["pN1VjVdI",null],"kept_ids":[],"turn_seconds":null}');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2027-01-04 10:49:14.093886+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('gONKtURk', 'jo', 'jo', false, 'ae3fb988f69126a4a2e798452ac114227049c41c7f958491ad238323d77ef24b', '2027-01-04 09:49:14.105325+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2027-01-04 10:49:14.093886+00', 4, 4, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('OjRz4eKG', 'di', 'di', false, '9052724d7bfb44686e9a43183bbc5a1c5bdf01bbc6b2b197a4a2ac49ef7b0356', '2027-01-04 09:50:36.105325+00', 2, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('fzlmi3Fh', 'cy', 'cy', false, 'acef55687898a09597ce75e0a8f5f98595d2351e81db369929b6e4695d78c515', '2027-01-04 09:50:36.105325+00', 3, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('sCcdTvpx', 'hal', 'hal', false, '2f772031a015662c12853e68a2a7e7b63288b15ae1de3a110fa5e9df8a29539d', '2027-01-04 09:49:14.105325+00', 3, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('pN1VjVdI', 'last', 'last', false, 'e805b9307fc7c3b24be5703d195d11679a8c66a3199700c10af4df6aa76cda2a', '2027-01-04 09:50:36.105325+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('SCgACSis', 'Gustav', 'gustav', false, '0436809c6282dcc16f0073c682d3a2ec366e0291bffa8bbe743608a4babfe7c0', '2027-01-04 09:49:14.105325+00', 7, 3, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('Sf02JJki', 'ivy', 'ivy', false, '612af36bb1a6d55ad7c09646af81fc64352f3c1795fdfb8b022a4ab75793ff95', '2027-01-04 09:49:14.105325+00', 3, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('ji4NVx9Y', 'removed-ud9lorww', 'removed-ud9lorww', false, 'removed:90d8e9ac178cd63bd96553271c209c3c26fcc65922b82fc156a7cd42fa081819', '2027-01-04 09:49:14.105325+00', 0, 0, 0, 1200, 100, 1000, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.players VALUES ('ZHWglB0n', 'mal', 'mal', false, '653290166e85c0a00dc698cbaae15fffda6c2abfd7d918885483680a4da50450', '2027-01-04 09:49:14.105325+00', 3, 1, 0, 1200, 100, 1000, '2027-01-04 09:50:34.105325+00');
INSERT INTO public.players VALUES ('naIXIKF9', 'Faÿ', 'faÿ', false, 'fcb480492379cc8f62ee9ace9812d947d795fda06d0f117e330ef9aec762a391', '2027-01-04 09:49:14.105325+00', 5, 4, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2027-01-04 10:49:14.093886+00', 3, 2, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('eIEAYjZj', 'ボブ', 'ボブ', false, 'd961d432aa40f0d0d9caf6b8772d33e11e4670a52d2564bfb1f78b0ea638b808', '2027-01-04 09:50:34.105325+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('wVXesAjc', 'ada', 'ada', false, '6844536b886071873a806b348e2228f9f9f91bce5c640ac0e3a23e2764de45b2', '2027-01-04 09:50:34.105325+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.rate_counts VALUES (29984269, 'register 127.0.0.1', 7);
INSERT INTO public.rate_counts VALUES (29984269, 'create naIXIKF9', 1);
INSERT INTO public.rate_counts VALUES (29984269, 'join SCgACSis', 1);
INSERT INTO public.rate_counts VALUES (29984269, 'enter SCgACSis r6Tshrb5Mt3UYdpg', 1);
INSERT INTO public.rate_counts VALUES (29984269, 'join sCcdTvpx', 2);
INSERT INTO public.rate_counts VALUES (29984269, 'enter sCcdTvpx r6Tshrb5Mt3UYdpg', 2);
INSERT INTO public.rate_counts VALUES (29984270, 'enter SCgACSis iv0LQrG71UNsJnbh', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments SCgACSis', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter SCgACSis V2wLi42Nr2CNEwWt', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter sCcdTvpx aZgoM7hedd1zQtVG', 2);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments naIXIKF9', 6);
INSERT INTO public.rate_counts VALUES (29984270, 'enter SCgACSis wVrUWsnKZuThMNSX', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter sCcdTvpx wVrUWsnKZuThMNSX', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join Sf02JJki', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter Sf02JJki wVrUWsnKZuThMNSX', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join ZHWglB0n', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter ZHWglB0n wVrUWsnKZuThMNSX', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join gONKtURk', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter gONKtURk wVrUWsnKZuThMNSX', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join SCgACSis', 6);
INSERT INTO public.rate_counts VALUES (29984270, 'join sCcdTvpx', 4);
INSERT INTO public.rate_counts VALUES (29984270, 'create SCgACSis', 2);
INSERT INTO public.rate_counts VALUES (29984270, 'create naIXIKF9', 11);
INSERT INTO public.rate_counts VALUES (29984270, 'create ZHWglB0n', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games wVXesAjc', 1);
INSERT INTO public.rate_counts VALUES (29985119, 'bot games 127.0.0.1', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join eIEAYjZj', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'create eIEAYjZj', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'create wVXesAjc', 7);
INSERT INTO public.rate_counts VALUES (29985119, 'tournaments fzlmi3Fh', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'join OjRz4eKG', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'enter OjRz4eKG eS5pzDGF1WwQJYcR', 1);
INSERT INTO public.rate_counts VALUES (29984270, 'create fzlmi3Fh', 2);
INSERT INTO public.rate_counts VALUES (29984270, 'register 127.0.0.1', 5);
INSERT INTO public.rate_counts VALUES (29984270, 'create pN1VjVdI', 1);
INSERT INTO public.ratings VALUES (1, 16, 'naIXIKF9', 1, false, '2027-01-04 09:50:34.105325+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 16, 'SCgACSis', 2, false, '2027-01-04 09:50:34.105325+00', 1000, 979.9252391379256);
INSERT INTO public.ratings VALUES (3, 17, 'naIXIKF9', 1, false, '2027-01-04 09:50:34.105325+00', NULL, NULL);
INSERT INTO public.ratings VALUES (4, 17, 'ZHWglB0n', 2, false, '2027-01-04 09:50:34.105325+00', NULL, NULL);
INSERT INTO public.ratings VALUES (5, 23, 'wVXesAjc', 1, false, '2027-01-04 09:50:36.105325+00', 1000, 1000);
INSERT INTO public.ratings VALUES (6, 23, 'eIEAYjZj', 2, false, '2027-01-04 09:50:36.105325+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('naIXIKF9', '', '16c2260054ffd1778161a2f5c55b0be1', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('SCgACSis', '', '0ec01b607665c50b4f7d73ae4f1ac766', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('sCcdTvpx', '', 'ea8f911b924d6ef4f7ee4df90167d1f8', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('Sf02JJki', '', '61f92e19b02c3bdba822bb8094927611', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('gONKtURk', '', '14d33bfed37efa185a50edc2d735b777', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('ZHWglB0n', '', 'd69d3d3d0bdc83accd5aa15bd92c6377', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('ji4NVx9Y', '', '2ed48f1c3b950f3dc9c4f66105880f5a', '', '2027-01-04 09:49:14.105325+00');
INSERT INTO public.receipts VALUES ('wVXesAjc', '', 'a3d3b725880ebc685ba47d7d0164f7ff', '', '2027-01-04 09:50:34.105325+00');
INSERT INTO public.receipts VALUES ('eIEAYjZj', '', '1ae817df8df07ce81708e0fc4ab17ffd', '', '2027-01-04 09:50:34.105325+00');
INSERT INTO public.receipts VALUES ('wVXesAjc', 'old', 'd062b4232fcf71d44420bb4c9af7860e266d73dd647992edf8624344d3d1eb16', 'AtDlZhx83MECPhPB', '2027-01-04 09:50:34.105325+00');
INSERT INTO public.receipts VALUES ('fzlmi3Fh', '', '5c42c76e742a5bbdb8868f172565690c', '', '2027-01-04 09:50:36.105325+00');
INSERT INTO public.receipts VALUES ('OjRz4eKG', '', '23451b44c7db7adaf4af03648895b197', '', '2027-01-04 09:50:36.105325+00');
INSERT INTO public.receipts VALUES ('pN1VjVdI', '', '63cb3f4beaa84c02511892d62ea0569e', '', '2027-01-04 09:50:36.105325+00');
INSERT INTO public.seats VALUES (1, 0, 'sCcdTvpx', 'finished', 3);
INSERT INTO public.seats VALUES (1, 1, 'SCgACSis', 'finished', 2);
INSERT INTO public.seats VALUES (1, 2, 'naIXIKF9', 'finished', 1);
INSERT INTO public.seats VALUES (2, 0, 'naIXIKF9', 'finished', 2);
INSERT INTO public.seats VALUES (2, 1, 'SCgACSis', 'finished', 1);
INSERT INTO public.seats VALUES (3, 0, 'naIXIKF9', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 1, 'SCgACSis', 'cancelled', NULL);
INSERT INTO public.seats VALUES (9, 0, 'gONKtURk', 'playing', NULL);
INSERT INTO public.seats VALUES (9, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 0, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (4, 1, 'SCgACSis', 'finished', 2);
INSERT INTO public.seats VALUES (5, 0, 'sCcdTvpx', 'finished', 2);
INSERT INTO public.seats VALUES (5, 1, 'Sf02JJki', 'finished', 1);
INSERT INTO public.seats VALUES (7, 0, 'SCgACSis', 'finished', 1);
INSERT INTO public.seats VALUES (7, 1, 'sCcdTvpx', 'finished', 2);
INSERT INTO public.seats VALUES (11, 0, 'SCgACSis', 'playing', NULL);
INSERT INTO public.seats VALUES (11, 1, 'bot-random', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 0, 'naIXIKF9', 'finished', 1);
INSERT INTO public.seats VALUES (12, 1, 'SCgACSis', 'finished', 2);
INSERT INTO public.seats VALUES (13, 0, 'naIXIKF9', 'waiting', NULL);
INSERT INTO public.seats VALUES (14, 0, 'naIXIKF9', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 1, 'SCgACSis', 'playing', NULL);
INSERT INTO public.seats VALUES (15, 0, 'naIXIKF9', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 2, 'sCcdTvpx', 'waiting', NULL);
INSERT INTO public.seats VALUES (15, 6, 'bot-expert', 'waiting', NULL);
INSERT INTO public.seats VALUES (16, 0, 'naIXIKF9', 'finished', 1);
INSERT INTO public.seats VALUES (16, 1, 'SCgACSis', 'finished', 2);
INSERT INTO public.seats VALUES (17, 0, 'naIXIKF9', 'finished', 1);
INSERT INTO public.seats VALUES (17, 1, 'ZHWglB0n', 'finished', 2);
INSERT INTO public.seats VALUES (8, 0, 'Sf02JJki', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'ZHWglB0n', 'finished', 1);
INSERT INTO public.seats VALUES (10, 0, 'SCgACSis', 'finished', 1);
INSERT INTO public.seats VALUES (10, 1, 'Sf02JJki', 'finished', 2);
INSERT INTO public.seats VALUES (6, 0, 'ZHWglB0n', 'finished', 2);
INSERT INTO public.seats VALUES (6, 1, 'bot-random', 'finished', 1);
INSERT INTO public.seats VALUES (18, 0, 'wVXesAjc', 'waiting', NULL);
INSERT INTO public.seats VALUES (18, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (19, 0, 'wVXesAjc', 'cancelled', NULL);
INSERT INTO public.seats VALUES (20, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (20, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (21, 0, 'wVXesAjc', 'playing', NULL);
INSERT INTO public.seats VALUES (21, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 0, 'wVXesAjc', 'playing', NULL);
INSERT INTO public.seats VALUES (22, 1, 'eIEAYjZj', 'playing', NULL);
INSERT INTO public.seats VALUES (23, 0, 'wVXesAjc', 'finished', 1);
INSERT INTO public.seats VALUES (23, 1, 'eIEAYjZj', 'finished', 2);
INSERT INTO public.seats VALUES (24, 0, 'wVXesAjc', 'waiting', NULL);
INSERT INTO public.seats VALUES (25, 0, 'fzlmi3Fh', 'finished', 2);
INSERT INTO public.seats VALUES (25, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (27, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (27, 1, 'fzlmi3Fh', 'finished', 2);
INSERT INTO public.seats VALUES (26, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (26, 1, 'OjRz4eKG', 'finished', 2);
INSERT INTO public.seats VALUES (28, 0, 'OjRz4eKG', 'finished', 1);
INSERT INTO public.seats VALUES (28, 1, 'fzlmi3Fh', 'finished', 2);
INSERT INTO public.seats VALUES (29, 0, 'fzlmi3Fh', 'playing', NULL);
INSERT INTO public.seats VALUES (29, 1, 'OjRz4eKG', 'playing', NULL);
INSERT INTO public.seats VALUES (30, 0, 'fzlmi3Fh', 'waiting', NULL);
INSERT INTO public.seats VALUES (31, 0, 'pN1VjVdI', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'r6Tshrb5Mt3UYdpg', 'Tournament of 2027-01-04', 'finished', 10, 'naIXIKF9', '2027-01-04 09:49:14.105325+00', NULL, '2027-01-04 09:49:14.105325+00', '2027-01-04 09:50:04.105325+00', NULL, true, 2, 3, 5, 1, 2, 2, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"naIXIKF9","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"SCgACSis","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"sCcdTvpx","parallel":0,"bot":false,"in_person":false,"parallel_since":1799056176.105325,"left":"absent","left_at":1799056194.105325,"must_resign":false,"playing":0,"unopened":0,"timeouts":1,"late_moves":2,"resigned":0}]', 'null', '[]', '[]', '{"outlasted":[[0,1,1],[1,0,1],[0,0,0]],"games":[2,2,1],"squares":[4,2,0]}', NULL, false, 10);
INSERT INTO public.tournaments VALUES (2, 'iv0LQrG71UNsJnbh', 'Tournament of 2027-01-04', 'cancelled', 6, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, '2027-01-04 09:50:04.105325+00', NULL, 'cancelled_by_creator', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"naIXIKF9","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"SCgACSis","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (4, 'Coy56B5Aog4LZILT', 'Tournament of 2027-01-04', 'waiting', 1, 'SCgACSis', '2027-01-04 09:50:04.105325+00', '2027-01-11 09:50:04.105325+00', NULL, NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 0, '2027-01-11 09:50:04.105325+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"SCgACSis","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', '["naIXIKF9","sCcdTvpx"]', '["naIXIKF9","sCcdTvpx"]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (5, 'V2wLi42Nr2CNEwWt', 'Tournament of 2027-01-04', 'waiting', 2, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, NULL, NULL, NULL, true, 2, 2, 60, 1, 0, 0, 0, '2027-02-03 09:50:04.105325+00', NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"naIXIKF9","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"SCgACSis","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (3, 'fAMDGPfmeNWr6uPU', 'Tournament of 2027-01-04', 'cancelled', 2, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', '2027-01-04 09:50:05.105325+00', NULL, NULL, 'too_few_entrants', true, 2, 2, 604800, 1, 0, 0, 0, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"naIXIKF9","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, NULL, false, 300);
INSERT INTO public.tournaments VALUES (6, 'aZgoM7hedd1zQtVG', 'Tournament of 2027-01-04', 'playing', 8, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, '2027-01-04 09:50:04.105325+00', NULL, NULL, true, 2, 2, 604800, 1, 0, 0, 2, '2027-01-05 09:50:34.105325+00', '2027-01-04 09:50:34.105325+00', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"naIXIKF9","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0},{"id":"sCcdTvpx","parallel":0,"bot":false,"in_person":false,"parallel_since":1799056204.105325,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":2,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '[]', NULL, '{"met":[[0,0],[0,0]],"after":[[0,0],[0,0]],"sat":[[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]}', false, 86400);
INSERT INTO public.tournaments VALUES (8, 'eS5pzDGF1WwQJYcR', 'Tournament of 2027-01-04', 'playing', 7, 'fzlmi3Fh', '2027-01-04 09:50:36.105325+00', NULL, '2027-01-04 09:50:36.105325+00', NULL, NULL, true, 4, 2, 30, 1, 5, 4, 7, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"fzlmi3Fh","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":4,"timeouts":0,"late_moves":0,"resigned":0},{"id":"bot-careful","parallel":1,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":0,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0},{"id":"OjRz4eKG","parallel":1,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"late_moves":0,"resigned":0}]', '["OjRz4eKG"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,1],[1,0,0]],"games":[3,3,2],"squares":[0,3,1]}', '{"met":[[0,2,2],[2,0,1],[2,1,0]],"after":[[0,-1,-1],[-1,0,0],[-1,-1,0]],"sat":[[2,2,0,0,0,0,0],[2,1,0,0,0,0,0],[1,2,0,0,0,0,0]]}', false, 300);
INSERT INTO public.tournaments VALUES (7, 'wVrUWsnKZuThMNSX', 'Tournament of 2027-01-04', 'playing', 17, 'naIXIKF9', '2027-01-04 09:50:04.105325+00', NULL, '2027-01-04 09:50:04.105325+00', NULL, NULL, true, 2, 2, 604800, 2, 8, 6, 3, NULL, NULL, '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"bot-random","parallel":2,"bot":true,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":2,"unopened":1,"timeouts":0,"late_moves":0,"resigned":0},{"id":"SCgACSis","parallel":2,"bot":false,"in_person":false,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":2,"timeouts":0,"late_moves":0,"resigned":1},{"id":"sCcdTvpx","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"withdrew","left_at":1799056204.105325,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"Sf02JJki","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"removed","left_at":1799056204.105325,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"ZHWglB0n","parallel":0,"bot":false,"in_person":false,"parallel_since":0.0,"left":"banned","left_at":1799056234.105325,"must_resign":false,"playing":0,"unopened":0,"timeouts":0,"late_moves":0,"resigned":0},{"id":"gONKtURk","parallel":1,"bot":false,"in_person":true,"parallel_since":0.0,"left":null,"left_at":null,"must_resign":false,"playing":1,"unopened":3,"timeouts":0,"late_moves":0,"resigned":0}]', 'null', '[]', '["Sf02JJki"]', '{"outlasted":[[0,1,0,0,1,0],[0,0,1,1,0,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,0,0]],"games":[2,3,2,3,2,0],"squares":[2,2,0,1,1,0]}', '{"met":[[0,2,0,0,1,1],[2,0,1,1,0,0],[0,1,0,1,0,0],[0,1,1,0,1,0],[1,0,0,1,0,0],[1,0,0,0,0,0]],"after":[[0,-1,0,0,-1,-1],[-1,0,0,0,0,0],[0,-1,0,0,0,0],[0,-1,-1,0,0,0],[0,0,0,-1,0,0],[0,0,0,0,0,0]],"sat":[[1,3,0,0,0,0,0],[3,1,0,0,0,0,0],[1,1,0,0,0,0,0],[1,2,0,0,0,0,0],[1,1,0,0,0,0,0],[1,0,0,0,0,0,0]]}', true, 300);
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
