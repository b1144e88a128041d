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
    counted boolean
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.invitations (
    id text NOT NULL,
    player_id text NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL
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
    player_id text NOT NULL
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
CREATE TABLE public.schedules (
    id text NOT NULL,
    seatings text NOT NULL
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
    schedule_id text,
    rules text NOT NULL,
    entrants text NOT NULL,
    guests text NOT NULL,
    invited text NOT NULL,
    removed text NOT NULL,
    scores text,
    unopened text
);
CREATE SEQUENCE public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournaments_number_seq OWNED BY public.tournaments.number;
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN number SET DEFAULT nextval('public.outbox_number_seq'::regclass);
ALTER TABLE ONLY public.ratings ALTER COLUMN number SET DEFAULT nextval('public.ratings_number_seq'::regclass);
ALTER TABLE ONLY public.tournaments ALTER COLUMN number SET DEFAULT nextval('public.tournaments_number_seq'::regclass);
INSERT INTO public.entrants VALUES ('U3YdVSDF', 1);
INSERT INTO public.entrants VALUES ('bot-careful', 1);
INSERT INTO public.entrants VALUES ('c7py1YqP', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled PKpiTANd', 1);
INSERT INTO public.event_topics VALUES ('game_started ', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 2);
INSERT INTO public.event_topics VALUES ('game_started PKpiTANd', 2);
INSERT INTO public.event_topics VALUES ('game_finished ', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 3);
INSERT INTO public.event_topics VALUES ('game_finished PKpiTANd', 3);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 4);
INSERT INTO public.event_topics VALUES ('private game_started PKpiTANd', 4);
INSERT INTO public.event_topics VALUES ('game_started ', 5);
INSERT INTO public.event_topics VALUES ('game_started tTjIXSIB', 5);
INSERT INTO public.event_topics VALUES ('game_started PKpiTANd', 5);
INSERT INTO public.event_topics VALUES ('game_started ', 6);
INSERT INTO public.event_topics VALUES ('game_started tTjIXSIB', 6);
INSERT INTO public.event_topics VALUES ('game_started PKpiTANd', 6);
INSERT INTO public.event_topics VALUES ('game_finished ', 7);
INSERT INTO public.event_topics VALUES ('game_finished tTjIXSIB', 7);
INSERT INTO public.event_topics VALUES ('game_finished PKpiTANd', 7);
INSERT INTO public.event_topics VALUES ('private invited U3YdVSDF', 8);
INSERT INTO public.event_topics VALUES ('private invited c7py1YqP', 8);
INSERT INTO public.event_topics VALUES ('private tournament_started U3YdVSDF', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started c7py1YqP', 9);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 10);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 10);
INSERT INTO public.event_topics VALUES ('private game_started c7py1YqP', 10);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 11);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 11);
INSERT INTO public.event_topics VALUES ('private game_finished U3YdVSDF', 12);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 12);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 13);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 13);
INSERT INTO public.event_topics VALUES ('private game_finished U3YdVSDF', 14);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 14);
INSERT INTO public.event_topics VALUES ('private game_finished c7py1YqP', 14);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 15);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 15);
INSERT INTO public.event_topics VALUES ('private game_started c7py1YqP', 15);
INSERT INTO public.event_topics VALUES ('private game_finished U3YdVSDF', 16);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 16);
INSERT INTO public.event_topics VALUES ('private game_finished c7py1YqP', 16);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 17);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 17);
INSERT INTO public.event_topics VALUES ('private game_started c7py1YqP', 17);
INSERT INTO public.event_topics VALUES ('private game_finished U3YdVSDF', 18);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 18);
INSERT INTO public.event_topics VALUES ('private game_started U3YdVSDF', 19);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 19);
INSERT INTO public.event_topics VALUES ('private invited U3YdVSDF', 20);
INSERT INTO public.event_topics VALUES ('private invited c7py1YqP', 20);
INSERT INTO public.events VALUES (1, '{"type":"game_cancelled","at":"2026-12-25T09:59:30.367242+00:00","game_id":"qfKEAPmpVrfuVW52","tournament_id":null,"player_ids":["PKpiTANd"],"creator_id":"PKpiTANd","private":false,"also_told":["PKpiTANd"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO public.events VALUES (2, '{"type":"game_started","at":"2026-12-25T09:59:30.389878+00:00","game_id":"vl8raQLW00Sao6MO","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"PKpiTANd","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (3, '{"type":"game_finished","at":"2026-12-25T09:59:30.389878+00:00","game_id":"vl8raQLW00Sao6MO","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"PKpiTANd","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2026-12-25T09:59:30.410002+00:00","game_id":"RqJlrtIITWNF2gOP","tournament_id":null,"player_ids":["PKpiTANd","bot-expert"],"creator_id":"PKpiTANd","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (5, '{"type":"game_started","at":"2026-12-25T09:59:30.525192+00:00","game_id":"d5CS7lRo52AeXVVS","tournament_id":null,"player_ids":["PKpiTANd","tTjIXSIB"],"creator_id":"PKpiTANd","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (6, '{"type":"game_started","at":"2026-12-25T09:59:31.595220+00:00","game_id":"XuamABjRk5jjELm7","tournament_id":null,"player_ids":["PKpiTANd","tTjIXSIB"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2026-12-25T09:59:31.606618+00:00","game_id":"XuamABjRk5jjELm7","tournament_id":null,"player_ids":["PKpiTANd","tTjIXSIB"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO public.events VALUES (8, '{"type":"invited","at":"2026-12-25T09:59:31.688485+00:00","game_id":null,"tournament_id":"y20MZ70Gt90s700S","player_ids":["c7py1YqP"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (9, '{"type":"tournament_started","at":"2026-12-25T09:59:31.703019+00:00","game_id":null,"tournament_id":"y20MZ70Gt90s700S","player_ids":["U3YdVSDF","bot-careful","c7py1YqP"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_started","at":"2026-12-25T09:59:31.723847+00:00","game_id":"iA3Kkz0cXdfesFHq","tournament_id":"y20MZ70Gt90s700S","player_ids":["c7py1YqP","bot-careful"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (11, '{"type":"game_started","at":"2026-12-25T09:59:31.724213+00:00","game_id":"scWmVeUSc7NnlhQO","tournament_id":"y20MZ70Gt90s700S","player_ids":["bot-careful","U3YdVSDF"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (12, '{"type":"game_finished","at":"2026-12-25T09:59:31.824542+00:00","game_id":"scWmVeUSc7NnlhQO","tournament_id":"y20MZ70Gt90s700S","player_ids":["bot-careful","U3YdVSDF"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (13, '{"type":"game_started","at":"2026-12-25T09:59:31.870724+00:00","game_id":"fFyF16F3RUWuUEKw","tournament_id":"y20MZ70Gt90s700S","player_ids":["U3YdVSDF","bot-careful"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_finished","at":"2026-12-25T09:59:32.133657+00:00","game_id":"iA3Kkz0cXdfesFHq","tournament_id":"y20MZ70Gt90s700S","player_ids":["c7py1YqP","bot-careful"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (15, '{"type":"game_started","at":"2026-12-25T09:59:32.147763+00:00","game_id":"PR189CXSAJCjavpu","tournament_id":"y20MZ70Gt90s700S","player_ids":["bot-careful","c7py1YqP"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_finished","at":"2026-12-25T09:59:32.217543+00:00","game_id":"PR189CXSAJCjavpu","tournament_id":"y20MZ70Gt90s700S","player_ids":["bot-careful","c7py1YqP"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (17, '{"type":"game_started","at":"2026-12-25T09:59:32.229383+00:00","game_id":"fFlAEDUXXpfGHiiG","tournament_id":"y20MZ70Gt90s700S","player_ids":["c7py1YqP","bot-careful"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (18, '{"type":"game_finished","at":"2026-12-25T09:59:32.296370+00:00","game_id":"fFyF16F3RUWuUEKw","tournament_id":"y20MZ70Gt90s700S","player_ids":["U3YdVSDF","bot-careful"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (19, '{"type":"game_started","at":"2026-12-25T09:59:32.325325+00:00","game_id":"FtgM23tpuQOC4O0f","tournament_id":"y20MZ70Gt90s700S","player_ids":["bot-careful","U3YdVSDF"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (20, '{"type":"invited","at":"2026-12-25T09:59:32.349934+00:00","game_id":"Z19yoaskHu4tjE52","tournament_id":null,"player_ids":["c7py1YqP"],"creator_id":"U3YdVSDF","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.games VALUES (1, 'RUr1PKdZKrvWJadO', 1, 'waiting', 1, 'PKpiTANd', '2026-12-25 09:59:30.333073+00', NULL, false, false, 3, true, false, true, '59b134b4a28cfab4a5919ade33987514c3471af68bb3759ade80a1f5e735de1f', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 09:59:30.333073+00', '[0,0,0]', '[["PKpiTANd","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'qfKEAPmpVrfuVW52', 1, 'cancelled', 2, 'PKpiTANd', '2026-12-25 09:59:30.353673+00', NULL, false, false, 3, true, false, true, 'fd6f96228412b873e53f1126327b6c8b5c45261210c9a6f7c2ef03348dcb6f6e', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["PKpiTANd","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, 'vl8raQLW00Sao6MO', 1, 'finished', 15, 'PKpiTANd', '2026-12-25 09:59:30.388878+00', '2026-12-25 09:59:30.389878+00', false, false, 1, true, false, true, '237af964fcd06ff8bfc52239604b48c19af9e2d32f9ff057fe19820eaf9f2e1d', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":14,"round":1,"total":104,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["4 6 7",""],"pile":"2 4 9 101 10 PASS 1 -1 -10 10 TURN 5 3 1 10 9 101 SHOT 10 7 4 -1 5 101 3 PASS 101 1 SHOT TURN 6 2 -10 -10 2 5 TURN 10 DOUBLE","discards":"50 8 10 -10 8 PASS 9 6 8 101 DOUBLE PASS TURN 3 7 50","reshuffles":0,"plays":"0:50 1:8 0:10 1:-10 0:8 1:PASS 0:9 1:6 0:8 1:101 0:DOUBLE 1:PASS 0:TURN 1:3","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, 'RqJlrtIITWNF2gOP', 1, 'playing', 15, 'PKpiTANd', '2026-12-25 09:59:30.409402+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'PKpiTANd', '2026-12-25 09:59:30.506929+00', NULL, '[0,0]', '[["PKpiTANd","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, 'd5CS7lRo52AeXVVS', 1, 'playing', 4, 'PKpiTANd', '2026-12-25 09:59:30.516461+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'PKpiTANd', '2026-12-25 09:59:31.560398+00', '2026-12-25 09:59:32.560398+00', '[1,0]', '[["PKpiTANd","ada",false],["tTjIXSIB","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'XuamABjRk5jjELm7', 1, 'finished', 3, NULL, '2026-12-25 09:59:31.57666+00', '2026-12-25 09:59:31.606618+00', false, true, 3, true, false, true, 'c878f9186721f72dbece2c0c9f56caebc731a961fcfa80abb38822b844244d99', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["PKpiTANd","ada",false],["tTjIXSIB","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["3 7 TURN",""],"pile":"10 50 6 TURN DOUBLE 5 101 8 SHOT 10 8 2 TURN 10 101 4 3 4 8 10 101 1 101 6 6 1 -1 -10 4 9 2 -1 -10 2 7 PASS PASS TURN 9 10 1 PASS 9 101 -10 SHOT 3 -10 DOUBLE 10 50 5","discards":"5 7 PASS","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL);
INSERT INTO public.games VALUES (7, 'K03NEjOfkAOYwKsj', 1, 'waiting', 1, NULL, '2026-12-25 09:59:31.636483+00', NULL, false, true, 3, true, false, true, '1988f8e47015abedf53ed0061649cb1aeb15704d0a397e873e6e5a3278eef47c', false, NULL, 30, '2', NULL, NULL, '2026-12-26 09:59:31.636483+00', '[0,0]', '[["PKpiTANd","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (9, 'scWmVeUSc7NnlhQO', 1, 'finished', 5, 'U3YdVSDF', '2026-12-25 09:59:31.72401+00', '2026-12-25 09:59:31.824542+00', true, false, 1, true, false, true, 'bb9385018a36edbcf3d6cd761a56e55b796806ca86e00e2f9e7e10bf69d66a09', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["U3YdVSDF","cy",false]]', '{"version":1,"step":4,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["-10 101 PASS",""],"pile":"9 SHOT 5 9 101 10 10 TURN -10 7 10 101 5 SHOT 1 6 1 101 5 -10 2 1 -1 2 6 50 -10 TURN 6 TURN PASS 2 TURN 8 10 8 -1 4 3 10 3 9 3 10 7 8 4 50 DOUBLE","discards":"7 101 DOUBLE 4 PASS PASS","reshuffles":0,"plays":"0:7 1:101 0:DOUBLE 1:4","last_round":null}', 'no_lives', 'y20MZ70Gt90s700S', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (8, 'iA3Kkz0cXdfesFHq', 1, 'finished', 16, 'U3YdVSDF', '2026-12-25 09:59:31.723815+00', '2026-12-25 09:59:32.133657+00', true, false, 1, true, false, true, '195a137d56dd087f9704f8dca0187704e574e84e84feda7bf47aabc0d07a2081', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["c7py1YqP","di",false],["bot-careful","careful",true]]', '{"version":1,"step":15,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 7 101"],"pile":"9 SHOT 7 4 PASS 10 -10 1 2 5 10 50 4 8 3 101 PASS 10 TURN PASS 8 -10 10 TURN 6 10 1 TURN 50 101 5 3 3 2 DOUBLE 6 DOUBLE 10","discards":"7 1 9 9 4 -10 6 -10 -1 8 101 101 PASS -1 5 TURN SHOT","reshuffles":0,"plays":"0:7 1:1 0:9 1:9 0:4 1:-10 0:6 1:-10 0:-1 1:8 0:101 1:101 0:PASS 1:-1 0:5","last_round":null}', 'no_lives', 'y20MZ70Gt90s700S', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (10, 'fFyF16F3RUWuUEKw', 1, 'finished', 20, 'U3YdVSDF', '2026-12-25 09:59:31.870695+00', '2026-12-25 09:59:32.29637+00', true, false, 1, true, false, true, 'ae4fe31d2a388a9963b6a61a11a9e8962191e1b56251dbf4472ee8f70ce9b9b1', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["U3YdVSDF","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":19,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","5 101 TURN"],"pile":"4 -10 101 8 6 -1 101 PASS PASS 50 TURN 7 DOUBLE PASS 6 1 10 3 DOUBLE TURN 8 5 101 SHOT 4 2 1 50 10 TURN 9 4 7 3","discards":"9 10 6 9 10 3 -1 2 5 1 7 2 -10 -10 10 -10 8 101 10 PASS SHOT","reshuffles":0,"plays":"0:9 1:10 0:6 1:9 0:10 1:3 0:-1 1:2 0:5 1:1 0:7 1:2 0:-10 1:-10 0:10 1:-10 0:8 1:101 0:10","last_round":null}', 'no_lives', 'y20MZ70Gt90s700S', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (11, 'PR189CXSAJCjavpu', 1, 'finished', 6, 'U3YdVSDF', '2026-12-25 09:59:32.147409+00', '2026-12-25 09:59:32.217543+00', true, false, 1, true, false, true, '7bfdc32b9018c4cce724f60311950eb1de66a6d61b06058aa85aeabedcb6b6d2', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["c7py1YqP","di",false]]', '{"version":1,"step":5,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","3 PASS TURN"],"pile":"3 3 9 2 TURN 50 10 TURN 9 8 -10 TURN PASS 6 2 7 6 10 -1 DOUBLE 7 SHOT 101 10 101 4 -10 PASS 50 5 2 -1 5 7 -10 10 101 -10 8 SHOT 5 PASS 101 6 4 10 DOUBLE 1","discards":"8 9 4 101 10 1 1","reshuffles":0,"plays":"0:8 1:9 0:4 1:101 0:10","last_round":null}', 'no_lives', 'y20MZ70Gt90s700S', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (12, 'fFlAEDUXXpfGHiiG', 1, 'playing', 5, 'U3YdVSDF', '2026-12-25 09:59:32.229357+00', NULL, true, false, 1, true, false, true, '82d5cd68b04a20d130bc3294dacaca2bbd0c7e514689022e08c1033435d90842', false, 0, 30, NULL, 'c7py1YqP', '2026-12-25 09:59:32.317744+00', '2026-12-25 10:00:02.317744+00', '[0,0]', '[["c7py1YqP","di",false],["bot-careful","careful",true]]', '{"version":1,"step":4,"round":1,"total":21,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 8 10","1 -1 PASS"],"pile":"101 101 TURN -10 -10 101 8 6 3 6 7 SHOT 10 4 10 101 6 SHOT 7 10 7 5 101 1 5 2 9 PASS PASS TURN 8 1 3 PASS 9 DOUBLE TURN 10 -10 9 DOUBLE 50 -1 4 TURN -10 3 50","discards":"5 10 2 4","reshuffles":0,"plays":"0:5 1:10 0:2 1:4","last_round":null}', NULL, 'y20MZ70Gt90s700S', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13, 'FtgM23tpuQOC4O0f', 1, 'playing', 2, 'U3YdVSDF', '2026-12-25 09:59:32.325043+00', NULL, true, false, 1, true, false, true, '8184ff931593e3812359eb89399e3029d9f2149120ba0376eb00d0e90ba32afa', false, 0, 30, NULL, 'U3YdVSDF', '2026-12-25 09:59:32.32677+00', '2026-12-25 10:00:02.32677+00', '[0,0]', '[["bot-careful","careful",true],["U3YdVSDF","cy",false]]', '{"version":1,"step":1,"round":1,"total":101,"direction":1,"turn":1,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["9 TURN SHOT","-1 -1 101"],"pile":"10 7 5 8 TURN TURN 3 6 3 PASS 4 1 9 10 8 -10 2 50 7 5 1 TURN 9 2 -10 5 -10 6 101 101 2 1 10 4 PASS 6 DOUBLE 10 DOUBLE SHOT PASS PASS 8 50 3 4 -10 7 101 10 10","discards":"101","reshuffles":0,"plays":"0:101","last_round":null}', NULL, 'y20MZ70Gt90s700S', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'Z19yoaskHu4tjE52', 1, 'waiting', 1, 'U3YdVSDF', '2026-12-25 09:59:32.349842+00', NULL, true, false, 3, true, false, true, '185ac6655af49e76fab75378b279ac9204c9d62babd1423b6b9d7eaffef978ca', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 09:59:32.349842+00', '[0,0]', '[["U3YdVSDF","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["c7py1YqP","di",false]]', NULL, NULL);
INSERT INTO public.invitations VALUES ('Z19yoaskHu4tjE52', 'c7py1YqP', 'game', '2026-12-25 09:59:32.359296+00');
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('PKpiTANd', 'tTjIXSIB', false, 1, 1);
INSERT INTO public.meetings VALUES ('tTjIXSIB', 'PKpiTANd', false, 1, 0);
INSERT INTO public.meetings VALUES ('c7py1YqP', 'bot-careful', true, 2, 1);
INSERT INTO public.meetings VALUES ('bot-careful', 'c7py1YqP', true, 2, 1);
INSERT INTO public.meetings VALUES ('bot-careful', 'U3YdVSDF', true, 2, 2);
INSERT INTO public.meetings VALUES ('U3YdVSDF', 'bot-careful', true, 2, 0);
INSERT INTO public.moves VALUES (3, 1, 1, 0, 'play', '50', NULL, true, 50, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 2, 1, 1, 'play', '8', NULL, true, 58, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 3, 1, 0, 'play', '10', NULL, true, 68, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 4, 1, 1, 'play', '-10', NULL, true, 58, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 5, 1, 0, 'play', '8', NULL, true, 66, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 6, 1, 1, 'play', 'PASS', NULL, true, 66, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 7, 1, 0, 'play', '9', NULL, true, 75, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 8, 1, 1, 'play', '6', NULL, true, 81, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 9, 1, 0, 'play', '8', NULL, true, 89, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 10, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 11, 1, 0, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 12, 1, 1, 'play', 'PASS', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (3, 14, 1, 1, 'play', '3', NULL, true, 104, 1, false, '2026-12-25 09:59:30.389878+00');
INSERT INTO public.moves VALUES (4, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2026-12-25 09:59:30.410002+00');
INSERT INTO public.moves VALUES (4, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2026-12-25 09:59:30.427935+00');
INSERT INTO public.moves VALUES (4, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2026-12-25 09:59:30.427935+00');
INSERT INTO public.moves VALUES (4, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2026-12-25 09:59:30.440122+00');
INSERT INTO public.moves VALUES (4, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2026-12-25 09:59:30.440122+00');
INSERT INTO public.moves VALUES (4, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2026-12-25 09:59:30.451853+00');
INSERT INTO public.moves VALUES (4, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.451853+00');
INSERT INTO public.moves VALUES (4, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.474099+00');
INSERT INTO public.moves VALUES (4, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.474099+00');
INSERT INTO public.moves VALUES (4, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.493493+00');
INSERT INTO public.moves VALUES (4, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 09:59:30.493493+00');
INSERT INTO public.moves VALUES (4, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.493493+00');
INSERT INTO public.moves VALUES (4, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 09:59:30.506533+00');
INSERT INTO public.moves VALUES (4, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2026-12-25 09:59:30.506533+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2026-12-25 09:59:31.538835+00');
INSERT INTO public.moves VALUES (5, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2026-12-25 09:59:31.559956+00');
INSERT INTO public.moves VALUES (6, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2026-12-25 09:59:31.606618+00');
INSERT INTO public.moves VALUES (9, 1, 1, 0, 'play', '7', NULL, true, 7, NULL, false, '2026-12-25 09:59:31.724213+00');
INSERT INTO public.moves VALUES (9, 2, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:31.765379+00');
INSERT INTO public.moves VALUES (9, 3, 1, 0, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 09:59:31.765379+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'play', '7', NULL, true, 7, NULL, false, '2026-12-25 09:59:31.786471+00');
INSERT INTO public.moves VALUES (8, 2, 1, 1, 'play', '1', NULL, true, 8, NULL, false, '2026-12-25 09:59:31.786471+00');
INSERT INTO public.moves VALUES (9, 4, 1, 1, 'play', '4', NULL, true, 105, 1, false, '2026-12-25 09:59:31.824542+00');
INSERT INTO public.moves VALUES (8, 3, 1, 0, 'play', '9', NULL, true, 17, NULL, false, '2026-12-25 09:59:31.855202+00');
INSERT INTO public.moves VALUES (8, 4, 1, 1, 'play', '9', NULL, true, 26, NULL, false, '2026-12-25 09:59:31.855202+00');
INSERT INTO public.moves VALUES (10, 1, 1, 0, 'play', '9', NULL, true, 9, NULL, false, '2026-12-25 09:59:31.898189+00');
INSERT INTO public.moves VALUES (10, 2, 1, 1, 'play', '10', NULL, true, 19, NULL, false, '2026-12-25 09:59:31.898189+00');
INSERT INTO public.moves VALUES (8, 5, 1, 0, 'play', '4', NULL, true, 30, NULL, false, '2026-12-25 09:59:31.913025+00');
INSERT INTO public.moves VALUES (8, 6, 1, 1, 'play', '-10', NULL, true, 20, NULL, false, '2026-12-25 09:59:31.913025+00');
INSERT INTO public.moves VALUES (10, 3, 1, 0, 'play', '6', NULL, true, 25, NULL, false, '2026-12-25 09:59:31.945329+00');
INSERT INTO public.moves VALUES (10, 4, 1, 1, 'play', '9', NULL, true, 34, NULL, false, '2026-12-25 09:59:31.945329+00');
INSERT INTO public.moves VALUES (8, 7, 1, 0, 'play', '6', NULL, true, 26, NULL, false, '2026-12-25 09:59:31.96928+00');
INSERT INTO public.moves VALUES (8, 8, 1, 1, 'play', '-10', NULL, true, 16, NULL, false, '2026-12-25 09:59:31.96928+00');
INSERT INTO public.moves VALUES (10, 5, 1, 0, 'play', '10', NULL, true, 44, NULL, false, '2026-12-25 09:59:31.991761+00');
INSERT INTO public.moves VALUES (10, 6, 1, 1, 'play', '3', NULL, true, 47, NULL, false, '2026-12-25 09:59:31.991761+00');
INSERT INTO public.moves VALUES (8, 9, 1, 0, 'play', '-1', NULL, true, 15, NULL, false, '2026-12-25 09:59:32.004579+00');
INSERT INTO public.moves VALUES (8, 10, 1, 1, 'play', '8', NULL, true, 23, NULL, false, '2026-12-25 09:59:32.004579+00');
INSERT INTO public.moves VALUES (10, 7, 1, 0, 'play', '-1', NULL, true, 46, NULL, false, '2026-12-25 09:59:32.023935+00');
INSERT INTO public.moves VALUES (10, 8, 1, 1, 'play', '2', NULL, true, 48, NULL, false, '2026-12-25 09:59:32.023935+00');
INSERT INTO public.moves VALUES (8, 11, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.041391+00');
INSERT INTO public.moves VALUES (8, 12, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.041391+00');
INSERT INTO public.moves VALUES (10, 9, 1, 0, 'play', '5', NULL, true, 53, NULL, false, '2026-12-25 09:59:32.067159+00');
INSERT INTO public.moves VALUES (10, 10, 1, 1, 'play', '1', NULL, true, 54, NULL, false, '2026-12-25 09:59:32.067159+00');
INSERT INTO public.moves VALUES (8, 13, 1, 0, 'play', 'PASS', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.09413+00');
INSERT INTO public.moves VALUES (8, 14, 1, 1, 'play', '-1', NULL, true, 100, NULL, false, '2026-12-25 09:59:32.09413+00');
INSERT INTO public.moves VALUES (10, 11, 1, 0, 'play', '7', NULL, true, 61, NULL, false, '2026-12-25 09:59:32.118897+00');
INSERT INTO public.moves VALUES (10, 12, 1, 1, 'play', '2', NULL, true, 63, NULL, false, '2026-12-25 09:59:32.118897+00');
INSERT INTO public.moves VALUES (8, 15, 1, 0, 'play', '5', NULL, true, 105, 0, false, '2026-12-25 09:59:32.133657+00');
INSERT INTO public.moves VALUES (11, 1, 1, 0, 'play', '8', NULL, true, 8, NULL, false, '2026-12-25 09:59:32.147763+00');
INSERT INTO public.moves VALUES (10, 13, 1, 0, 'play', '-10', NULL, true, 53, NULL, false, '2026-12-25 09:59:32.170565+00');
INSERT INTO public.moves VALUES (10, 14, 1, 1, 'play', '-10', NULL, true, 43, NULL, false, '2026-12-25 09:59:32.170565+00');
INSERT INTO public.moves VALUES (11, 2, 1, 1, 'play', '9', NULL, true, 17, NULL, false, '2026-12-25 09:59:32.187528+00');
INSERT INTO public.moves VALUES (11, 3, 1, 0, 'play', '4', NULL, true, 21, NULL, false, '2026-12-25 09:59:32.187528+00');
INSERT INTO public.moves VALUES (10, 15, 1, 0, 'play', '10', NULL, true, 53, NULL, false, '2026-12-25 09:59:32.207187+00');
INSERT INTO public.moves VALUES (10, 16, 1, 1, 'play', '-10', NULL, true, 43, NULL, false, '2026-12-25 09:59:32.207187+00');
INSERT INTO public.moves VALUES (11, 4, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.217543+00');
INSERT INTO public.moves VALUES (11, 5, 1, 0, 'play', '10', NULL, true, 111, 0, false, '2026-12-25 09:59:32.217543+00');
INSERT INTO public.moves VALUES (10, 17, 1, 0, 'play', '8', NULL, true, 51, NULL, false, '2026-12-25 09:59:32.25393+00');
INSERT INTO public.moves VALUES (10, 18, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.25393+00');
INSERT INTO public.moves VALUES (12, 1, 1, 0, 'play', '5', NULL, true, 5, NULL, false, '2026-12-25 09:59:32.268488+00');
INSERT INTO public.moves VALUES (12, 2, 1, 1, 'play', '10', NULL, true, 15, NULL, false, '2026-12-25 09:59:32.268488+00');
INSERT INTO public.moves VALUES (10, 19, 1, 0, 'play', '10', NULL, true, 111, 0, false, '2026-12-25 09:59:32.29637+00');
INSERT INTO public.moves VALUES (12, 3, 1, 0, 'play', '2', NULL, true, 17, NULL, false, '2026-12-25 09:59:32.317346+00');
INSERT INTO public.moves VALUES (12, 4, 1, 1, 'play', '4', NULL, true, 21, NULL, false, '2026-12-25 09:59:32.317346+00');
INSERT INTO public.moves VALUES (13, 1, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 09:59:32.325325+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert');
INSERT INTO public.name_parts VALUES ('ada', 'PKpiTANd');
INSERT INTO public.name_parts VALUES ('ボブ', 'tTjIXSIB');
INSERT INTO public.name_parts VALUES ('cy', 'U3YdVSDF');
INSERT INTO public.name_parts VALUES ('di', 'c7py1YqP');
INSERT INTO public.neu_version VALUES ('0002');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2026-12-25 09:59:30.279331+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2026-12-25 09:59:30.279304+00', 1, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('PKpiTANd', 'ada', 'ada', false, 'd3a73a3c1c3a0e87189d92d1197a69682fde4a42b90b74cb7053f182e1bf3462', '2026-12-25 09:59:30.317657+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('tTjIXSIB', 'ボブ', 'ボブ', false, '94a63e1ff117d1fd01283acf1846236361e5e2472543aab23d7d9edbd2f5b01e', '2026-12-25 09:59:30.325418+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('c7py1YqP', 'di', 'di', false, 'ab87c10c45eec3dff0d16f2392629ac5f2dbbbbb041306bef2b1eba178fdf5bc', '2026-12-25 09:59:31.672299+00', 2, 1, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('U3YdVSDF', 'cy', 'cy', false, 'b69798eea4f63c0091f9e0ddca74b9c20ed398bfbccedda33e885b6a32137fb9', '2026-12-25 09:59:31.668535+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2026-12-25 09:59:30.279324+00', 5, 4, 0, 1200, 100, 1000, NULL);
INSERT INTO public.rate_counts VALUES (29969879, 'create tTjIXSIB', 1);
INSERT INTO public.rate_counts VALUES (29969879, 'create PKpiTANd', 7);
INSERT INTO public.rate_counts VALUES (29969879, 'register 127.0.0.1', 4);
INSERT INTO public.rate_counts VALUES (29969879, 'create U3YdVSDF', 2);
INSERT INTO public.ratings VALUES (1, 6, 'PKpiTANd', 1, false, '2026-12-25 09:59:31.606618+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 6, 'tTjIXSIB', 2, false, '2026-12-25 09:59:31.606618+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('PKpiTANd', '', '7c975924f816bf469e477ef64c2458bd', '', '2026-12-25 09:59:30.319546+00');
INSERT INTO public.receipts VALUES ('tTjIXSIB', '', 'cdc6a007cf0e1f2b7133a1ef2fbf3d6f', '', '2026-12-25 09:59:30.326074+00');
INSERT INTO public.receipts VALUES ('PKpiTANd', 'old', 'c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b', 'RUr1PKdZKrvWJadO', '2026-12-25 09:59:30.333386+00');
INSERT INTO public.receipts VALUES ('U3YdVSDF', '', 'e7eddedcd72f849afa045f093e5cd93b', '', '2026-12-25 09:59:31.669095+00');
INSERT INTO public.receipts VALUES ('c7py1YqP', '', '816d531420bdcfa73ef0b25bb2f79e3d', '', '2026-12-25 09:59:31.672797+00');
INSERT INTO public.schedules VALUES ('bf4be546bc96b2afb248f0c3eb0da0ae', '[2,1,0,2,1,0,1,2,2,0,0,1,2,1,0,2,1,0,1,2,2,0,0,1]');
INSERT INTO public.seats VALUES (1, 0, 'PKpiTANd', 'waiting', NULL);
INSERT INTO public.seats VALUES (1, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (2, 0, 'PKpiTANd', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (3, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (4, 0, 'PKpiTANd', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 0, 'PKpiTANd', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 1, 'tTjIXSIB', 'playing', NULL);
INSERT INTO public.seats VALUES (6, 0, 'PKpiTANd', 'finished', 1);
INSERT INTO public.seats VALUES (6, 1, 'tTjIXSIB', 'finished', 2);
INSERT INTO public.seats VALUES (7, 0, 'PKpiTANd', 'waiting', NULL);
INSERT INTO public.seats VALUES (9, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (9, 1, 'U3YdVSDF', 'finished', 2);
INSERT INTO public.seats VALUES (8, 0, 'c7py1YqP', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (11, 0, 'bot-careful', 'finished', 2);
INSERT INTO public.seats VALUES (11, 1, 'c7py1YqP', 'finished', 1);
INSERT INTO public.seats VALUES (12, 0, 'c7py1YqP', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 1, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (10, 0, 'U3YdVSDF', 'finished', 2);
INSERT INTO public.seats VALUES (10, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (13, 0, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (13, 1, 'U3YdVSDF', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 0, 'U3YdVSDF', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'y20MZ70Gt90s700S', 'Tournament of 2026-12-25', 'playing', 7, 'U3YdVSDF', '2026-12-25 09:59:31.677096+00', NULL, '2026-12-25 09:59:31.696009+00', NULL, NULL, true, 4, 2, 30, 1, 6, 4, 6, NULL, 'bf4be546bc96b2afb248f0c3eb0da0ae', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"U3YdVSDF","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192772.324045},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":2,"unopened":2,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192772.324045},{"id":"c7py1YqP","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798192772.228528}]', '["c7py1YqP"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,1],[0,1,0]],"games":[2,4,2],"squares":[0,3,1]}', '497');
SELECT pg_catalog.setval('public.games_number_seq', 14, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_number_seq', 20, true);
SELECT pg_catalog.setval('public.ratings_number_seq', 2, true);
SELECT pg_catalog.setval('public.tournaments_number_seq', 1, true);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (player_id, tournament_number);
ALTER TABLE ONLY public.event_topics
    ADD CONSTRAINT event_topics_pkey PRIMARY KEY (topic, number);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id, player_id);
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
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_number, seat);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (number);
CREATE INDEX games_by_creator ON public.games USING btree (creator_id, number) WHERE (finished_at IS NOT NULL);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_end ON public.games USING btree (finished_at, number) WHERE (finished_at IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX games_by_kind ON public.games USING btree (private, rated, number) WHERE (finished_at IS NOT NULL);
CREATE INDEX games_by_match ON public.games USING btree (match_key, number) WHERE (match_key IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, number);
CREATE INDEX games_by_tournament ON public.games USING btree (tournament_id, number) WHERE (tournament_id IS NOT NULL);
CREATE INDEX games_by_turn ON public.games USING btree (turn_player_id, turn_since, number) WHERE (turn_player_id IS NOT NULL);
CREATE INDEX games_to_count ON public.games USING btree (tournament_id, number) WHERE ((tournament_id IS NOT NULL) AND (counted IS NULL) AND (status = ANY (ARRAY['finished'::text, 'cancelled'::text])));
CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id, at, id);
CREATE UNIQUE INDEX players_by_name ON public.players USING btree (name_key, bot);
CREATE INDEX players_by_rating ON public.players USING btree (rating, id) WHERE (matches_played > 0);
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
