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
INSERT INTO public.entrants VALUES ('QCc2mujA', 1);
INSERT INTO public.entrants VALUES ('bot-careful', 1);
INSERT INTO public.entrants VALUES ('pL2MYTYN', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled FfhUutQ1', 1);
INSERT INTO public.event_topics VALUES ('game_started ', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 2);
INSERT INTO public.event_topics VALUES ('game_started FfhUutQ1', 2);
INSERT INTO public.event_topics VALUES ('game_finished ', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 3);
INSERT INTO public.event_topics VALUES ('game_finished FfhUutQ1', 3);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 4);
INSERT INTO public.event_topics VALUES ('private game_started FfhUutQ1', 4);
INSERT INTO public.event_topics VALUES ('game_started ', 5);
INSERT INTO public.event_topics VALUES ('game_started FI8NQiQn', 5);
INSERT INTO public.event_topics VALUES ('game_started FfhUutQ1', 5);
INSERT INTO public.event_topics VALUES ('game_started ', 6);
INSERT INTO public.event_topics VALUES ('game_started FI8NQiQn', 6);
INSERT INTO public.event_topics VALUES ('game_started FfhUutQ1', 6);
INSERT INTO public.event_topics VALUES ('game_finished ', 7);
INSERT INTO public.event_topics VALUES ('game_finished FI8NQiQn', 7);
INSERT INTO public.event_topics VALUES ('game_finished FfhUutQ1', 7);
INSERT INTO public.event_topics VALUES ('private invited QCc2mujA', 8);
INSERT INTO public.event_topics VALUES ('private invited pL2MYTYN', 8);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started QCc2mujA', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started pL2MYTYN', 9);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 10);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 10);
INSERT INTO public.event_topics VALUES ('private game_started pL2MYTYN', 10);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 11);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 11);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 12);
INSERT INTO public.event_topics VALUES ('private game_finished QCc2mujA', 12);
INSERT INTO public.event_topics VALUES ('private game_finished pL2MYTYN', 12);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 13);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 13);
INSERT INTO public.event_topics VALUES ('private game_started pL2MYTYN', 13);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 14);
INSERT INTO public.event_topics VALUES ('private game_finished QCc2mujA', 14);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 15);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 15);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 16);
INSERT INTO public.event_topics VALUES ('private game_finished QCc2mujA', 16);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 17);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 17);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 18);
INSERT INTO public.event_topics VALUES ('private game_finished QCc2mujA', 18);
INSERT INTO public.event_topics VALUES ('private game_finished pL2MYTYN', 18);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 19);
INSERT INTO public.event_topics VALUES ('private game_started QCc2mujA', 19);
INSERT INTO public.event_topics VALUES ('private game_started pL2MYTYN', 19);
INSERT INTO public.event_topics VALUES ('private invited QCc2mujA', 20);
INSERT INTO public.event_topics VALUES ('private invited pL2MYTYN', 20);
INSERT INTO public.events VALUES (1, '{"type":"game_cancelled","at":"2026-12-25T17:27:03.172851+00:00","game_id":"ex2tkydygEJOxmeX","tournament_id":null,"player_ids":["FfhUutQ1"],"creator_id":"FfhUutQ1","private":false,"also_told":["FfhUutQ1"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO public.events VALUES (2, '{"type":"game_started","at":"2026-12-25T17:27:03.179860+00:00","game_id":"yp6uwTseIoD8o0kD","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"FfhUutQ1","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (3, '{"type":"game_finished","at":"2026-12-25T17:27:03.179860+00:00","game_id":"yp6uwTseIoD8o0kD","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"FfhUutQ1","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2026-12-25T17:27:03.191527+00:00","game_id":"oMgdxgfzletq2OjL","tournament_id":null,"player_ids":["FfhUutQ1","bot-expert"],"creator_id":"FfhUutQ1","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (5, '{"type":"game_started","at":"2026-12-25T17:27:03.247907+00:00","game_id":"QJnfP35IkDCrDarR","tournament_id":null,"player_ids":["FfhUutQ1","FI8NQiQn"],"creator_id":"FfhUutQ1","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (6, '{"type":"game_started","at":"2026-12-25T17:27:04.377393+00:00","game_id":"cnaw3TvA21LMoU8Q","tournament_id":null,"player_ids":["FfhUutQ1","FI8NQiQn"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2026-12-25T17:27:04.384120+00:00","game_id":"cnaw3TvA21LMoU8Q","tournament_id":null,"player_ids":["FfhUutQ1","FI8NQiQn"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO public.events VALUES (8, '{"type":"invited","at":"2026-12-25T17:27:04.445432+00:00","game_id":null,"tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["pL2MYTYN"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (9, '{"type":"tournament_started","at":"2026-12-25T17:27:04.458782+00:00","game_id":null,"tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["QCc2mujA","bot-careful","pL2MYTYN"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_started","at":"2026-12-25T17:27:04.470135+00:00","game_id":"GrVRRv2Zlhy1gu6U","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["pL2MYTYN","bot-careful"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (11, '{"type":"game_started","at":"2026-12-25T17:27:04.470830+00:00","game_id":"SWLDC3TQsyp3BVRl","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["bot-careful","QCc2mujA"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (12, '{"type":"game_finished","at":"2026-12-25T17:27:04.684423+00:00","game_id":"GrVRRv2Zlhy1gu6U","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["pL2MYTYN","bot-careful"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (13, '{"type":"game_started","at":"2026-12-25T17:27:04.699364+00:00","game_id":"Lg83Gy2wWXwRzvx6","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["bot-careful","pL2MYTYN"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_finished","at":"2026-12-25T17:27:04.715709+00:00","game_id":"SWLDC3TQsyp3BVRl","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["bot-careful","QCc2mujA"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (15, '{"type":"game_started","at":"2026-12-25T17:27:04.734536+00:00","game_id":"mbRjniFoaVDkxI1E","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["QCc2mujA","bot-careful"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_finished","at":"2026-12-25T17:27:04.885935+00:00","game_id":"mbRjniFoaVDkxI1E","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["QCc2mujA","bot-careful"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (17, '{"type":"game_started","at":"2026-12-25T17:27:04.908378+00:00","game_id":"x7AqLUWiXCA28VOQ","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["bot-careful","QCc2mujA"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (18, '{"type":"game_finished","at":"2026-12-25T17:27:05.027229+00:00","game_id":"Lg83Gy2wWXwRzvx6","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["bot-careful","pL2MYTYN"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (19, '{"type":"game_started","at":"2026-12-25T17:27:05.034813+00:00","game_id":"LaFUttK7rDudujPn","tournament_id":"lozUJGR9ZvLwqyaI","player_ids":["pL2MYTYN","bot-careful"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (20, '{"type":"invited","at":"2026-12-25T17:27:05.046941+00:00","game_id":"Yr6RhfuO8I3z72mG","tournament_id":null,"player_ids":["pL2MYTYN"],"creator_id":"QCc2mujA","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.games VALUES (1, 'GCjf6MmYqbHOX3bu', 1, 'waiting', 1, 'FfhUutQ1', '2026-12-25 17:27:03.154106+00', NULL, false, false, 3, true, false, true, 'b5fc8bbdad1efeda3a566dea918f0e66cc1fcd13c80a1d82057e9233c9e1d4f3', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 17:27:03.154106+00', '[0,0,0]', '[["FfhUutQ1","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'ex2tkydygEJOxmeX', 1, 'cancelled', 2, 'FfhUutQ1', '2026-12-25 17:27:03.165382+00', NULL, false, false, 3, true, false, true, 'c0d6d000687be8a52f0bdf2aa84fe546d92302c7b715c0a0708540821c3e99a6', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["FfhUutQ1","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, 'yp6uwTseIoD8o0kD', 1, 'finished', 17, 'FfhUutQ1', '2026-12-25 17:27:03.178939+00', '2026-12-25 17:27:03.17986+00', false, false, 1, true, false, true, '3ecf8f0d3e9cbafddbe603fe18459a632b34faed71ebc90490cdc0e5c88f35c5', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":16,"round":1,"total":111,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 50 PASS",""],"pile":"101 -10 PASS SHOT 9 DOUBLE 10 2 8 6 4 5 2 TURN 10 10 4 101 -10 7 9 2 3 6 8 SHOT -1 10 7 6 50 TURN TURN TURN 5 DOUBLE PASS","discards":"8 9 10 7 3 3 -1 101 101 -10 4 -10 1 PASS 101 10 1 1","reshuffles":0,"plays":"0:8 1:9 0:10 1:7 0:3 1:3 0:-1 1:101 0:101 1:-10 0:4 1:-10 0:1 1:PASS 0:101 1:10","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, 'oMgdxgfzletq2OjL', 1, 'playing', 15, 'FfhUutQ1', '2026-12-25 17:27:03.190953+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'FfhUutQ1', '2026-12-25 17:27:03.235911+00', NULL, '[0,0]', '[["FfhUutQ1","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, 'QJnfP35IkDCrDarR', 1, 'playing', 4, 'FfhUutQ1', '2026-12-25 17:27:03.241152+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'FfhUutQ1', '2026-12-25 17:27:04.356524+00', '2026-12-25 17:27:05.356524+00', '[1,0]', '[["FfhUutQ1","ada",false],["FI8NQiQn","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'cnaw3TvA21LMoU8Q', 1, 'finished', 3, NULL, '2026-12-25 17:27:04.366648+00', '2026-12-25 17:27:04.38412+00', false, true, 3, true, false, true, '47ffa10bb827fc91230140d936c5f89b23588b6ac34cc914508bd24ad82a25c1', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["FfhUutQ1","ada",false],["FI8NQiQn","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 3 TURN",""],"pile":"6 9 1 8 9 8 3 101 6 10 PASS 4 101 9 DOUBLE 7 SHOT TURN 8 10 101 2 PASS 1 10 SHOT 5 3 TURN 7 DOUBLE 4 10 10 -10 PASS -1 10 101 PASS -10 5 101 6 -10 50 TURN 1 5 -1 50 2","discards":"4 7 -10","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL);
INSERT INTO public.games VALUES (7, 'DSELW7fKZww6EGKw', 1, 'waiting', 1, NULL, '2026-12-25 17:27:04.397599+00', NULL, false, true, 3, true, false, true, 'fdbb97c625fc2f5647935842bfa706e20824e84b8fe137e17bd3348e8c7d2986', false, NULL, 30, '2', NULL, NULL, '2026-12-26 17:27:04.397599+00', '[0,0]', '[["FfhUutQ1","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, 'GrVRRv2Zlhy1gu6U', 1, 'finished', 15, 'QCc2mujA', '2026-12-25 17:27:04.470021+00', '2026-12-25 17:27:04.684423+00', true, false, 1, true, false, true, 'bbe74b8800baa0eb74f13165438592d87ccff5b6a0fc384e5981b12577a1551f', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["pL2MYTYN","di",false],["bot-careful","careful",true]]', '{"version":1,"step":14,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","2 3 TURN"],"pile":"7 101 6 10 101 2 TURN 9 101 5 TURN 9 -10 6 -10 3 5 5 4 101 -1 10 9 PASS -10 3 TURN 10 PASS 6 8 10 PASS 8 -10 50 50 SHOT 8","discards":"1 2 4 10 1 -1 4 DOUBLE 7 10 7 101 DOUBLE 1 PASS SHOT","reshuffles":0,"plays":"0:1 1:2 0:4 1:10 0:1 1:-1 0:4 1:DOUBLE 0:7 0:10 1:7 0:101 1:DOUBLE 0:1","last_round":null}', 'no_lives', 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (9, 'SWLDC3TQsyp3BVRl', 1, 'finished', 18, 'QCc2mujA', '2026-12-25 17:27:04.470528+00', '2026-12-25 17:27:04.715709+00', true, false, 1, true, false, true, '8462d0f243744f066d798439f58b9b66c9ad54dda1cf35a8ce69e6e883d5a53b', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["QCc2mujA","cy",false]]', '{"version":1,"step":17,"round":1,"total":107,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["5 -10 SHOT",""],"pile":"10 TURN 101 4 4 7 4 6 DOUBLE 1 PASS 7 10 TURN 9 10 3 9 1 7 10 -10 50 PASS 9 SHOT PASS TURN 1 101 6 5 2 6 2 10","discards":"8 3 -10 5 -1 10 DOUBLE -1 50 3 2 101 101 101 -10 8 8 PASS TURN","reshuffles":0,"plays":"0:8 1:3 0:-10 1:5 0:-1 1:10 0:DOUBLE 1:-1 1:50 0:3 1:2 0:101 1:101 0:101 1:-10 0:8 1:8","last_round":null}', 'no_lives', 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (10, 'Lg83Gy2wWXwRzvx6', 1, 'finished', 23, 'QCc2mujA', '2026-12-25 17:27:04.698899+00', '2026-12-25 17:27:05.027229+00', true, false, 1, true, false, true, '3a915a25b7755d475954706be97d669701dad5bc9262ea16afc4b1769ce968d0', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["pL2MYTYN","di",false]]', '{"version":1,"step":22,"round":1,"total":103,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["7 101 TURN",""],"pile":"10 PASS TURN 101 3 5 8 -10 4 7 10 10 3 6 PASS 10 TURN 9 50 PASS SHOT SHOT 9 2 5 PASS 101 4 8 101 101","discards":"50 8 2 6 -10 1 3 9 -10 1 -1 2 DOUBLE 10 -1 1 4 6 5 DOUBLE 10 7 -10 TURN","reshuffles":0,"plays":"0:50 1:8 0:2 1:6 0:-10 1:1 0:3 1:9 0:-10 1:1 0:-1 1:2 0:DOUBLE 1:10 1:-1 0:1 1:4 0:6 1:5 0:DOUBLE 1:10 1:7","last_round":null}', 'no_lives', 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (11, 'mbRjniFoaVDkxI1E', 1, 'finished', 11, 'QCc2mujA', '2026-12-25 17:27:04.734437+00', '2026-12-25 17:27:04.885935+00', true, false, 1, true, false, true, '254336948075f22e29ef35104a919f01e26b51da0cae7996e3a9dcd748e508e2', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["QCc2mujA","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":10,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","-1 101 TURN"],"pile":"50 8 2 1 8 4 SHOT 9 7 7 2 5 PASS 101 -10 TURN 3 10 PASS 101 DOUBLE 101 10 5 6 101 4 2 8 -10 SHOT TURN 3 3 -10 TURN 1 PASS 6 10 10 PASS 9","discards":"5 10 6 4 1 DOUBLE 9 7 50 10 -1 -10","reshuffles":0,"plays":"0:5 1:10 0:6 1:4 0:1 1:DOUBLE 0:9 0:7 1:50 0:10","last_round":null}', 'no_lives', 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (12, 'x7AqLUWiXCA28VOQ', 1, 'playing', 12, 'QCc2mujA', '2026-12-25 17:27:04.908046+00', NULL, true, false, 1, true, false, true, 'd5304cb56a2f67c224665dfbfd6e6f86ca190501297c5e4d3adfc954b8807a45', false, 0, 30, NULL, 'QCc2mujA', '2026-12-25 17:27:05.02028+00', '2026-12-25 17:27:35.02028+00', '[0,0]', '[["bot-careful","careful",true],["QCc2mujA","cy",false]]', '{"version":1,"step":11,"round":1,"total":101,"direction":1,"turn":1,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["2 -10 PASS","50 DOUBLE DOUBLE"],"pile":"10 10 5 -1 10 10 101 4 101 1 8 4 50 TURN SHOT -10 7 7 -10 TURN 9 TURN 3 PASS 6 5 10 -10 6 6 TURN 8 5 4 -1 7 101 2 9 PASS 10","discards":"9 1 3 1 2 8 3 101 101 SHOT PASS","reshuffles":0,"plays":"0:9 1:1 0:3 1:1 0:2 1:8 0:3 1:101 0:101 1:SHOT:0 0:PASS","last_round":null}', NULL, 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13, 'LaFUttK7rDudujPn', 1, 'playing', 1, 'QCc2mujA', '2026-12-25 17:27:05.034725+00', NULL, true, false, 1, true, false, true, 'a95bf32d10e17c9b33005be884dd727b158929cbbbe08d66cf13e2a653c196cc', false, 0, 30, NULL, 'pL2MYTYN', '2026-12-25 17:27:05.036025+00', '2026-12-25 17:27:35.036025+00', '[0,0]', '[["pL2MYTYN","di",false],["bot-careful","careful",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["101 TURN DOUBLE","2 101 TURN"],"pile":"6 PASS -10 9 PASS PASS SHOT 3 2 5 7 8 4 101 101 10 -10 101 6 -1 PASS 9 1 2 DOUBLE 6 5 TURN 7 -1 10 8 10 50 1 4 10 4 1 SHOT 50 10 -10 9 TURN -10 3 8 5 3 7 10","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'lozUJGR9ZvLwqyaI', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'Yr6RhfuO8I3z72mG', 1, 'waiting', 1, 'QCc2mujA', '2026-12-25 17:27:05.046826+00', NULL, true, false, 3, true, false, true, '6ee08a02ec68f9aea84e3125df1b2fa888ca2c2031b785a06592dfd22a7c7ca9', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 17:27:05.046826+00', '[0,0]', '[["QCc2mujA","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["pL2MYTYN","di",false]]', NULL, NULL);
INSERT INTO public.invitations VALUES ('Yr6RhfuO8I3z72mG', 'pL2MYTYN', 'game', '2026-12-25 17:27:05.050809+00');
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('FfhUutQ1', 'FI8NQiQn', false, 1, 1);
INSERT INTO public.meetings VALUES ('FI8NQiQn', 'FfhUutQ1', false, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'QCc2mujA', true, 2, 2);
INSERT INTO public.meetings VALUES ('QCc2mujA', 'bot-careful', true, 2, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'pL2MYTYN', true, 2, 2);
INSERT INTO public.meetings VALUES ('pL2MYTYN', 'bot-careful', true, 2, 0);
INSERT INTO public.moves VALUES (3, 1, 1, 0, 'play', '8', NULL, true, 8, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 2, 1, 1, 'play', '9', NULL, true, 17, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 3, 1, 0, 'play', '10', NULL, true, 27, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 4, 1, 1, 'play', '7', NULL, true, 34, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 5, 1, 0, 'play', '3', NULL, true, 37, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 6, 1, 1, 'play', '3', NULL, true, 40, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 7, 1, 0, 'play', '-1', NULL, true, 39, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 8, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 9, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 10, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 11, 1, 0, 'play', '4', NULL, true, 95, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 12, 1, 1, 'play', '-10', NULL, true, 85, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 13, 1, 0, 'play', '1', NULL, true, 86, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 14, 1, 1, 'play', 'PASS', NULL, true, 86, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 15, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (3, 16, 1, 1, 'play', '10', NULL, true, 111, 1, false, '2026-12-25 17:27:03.17986+00');
INSERT INTO public.moves VALUES (4, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2026-12-25 17:27:03.191527+00');
INSERT INTO public.moves VALUES (4, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2026-12-25 17:27:03.202094+00');
INSERT INTO public.moves VALUES (4, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2026-12-25 17:27:03.202094+00');
INSERT INTO public.moves VALUES (4, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2026-12-25 17:27:03.209289+00');
INSERT INTO public.moves VALUES (4, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2026-12-25 17:27:03.209289+00');
INSERT INTO public.moves VALUES (4, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2026-12-25 17:27:03.215608+00');
INSERT INTO public.moves VALUES (4, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.215608+00');
INSERT INTO public.moves VALUES (4, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.221804+00');
INSERT INTO public.moves VALUES (4, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.221804+00');
INSERT INTO public.moves VALUES (4, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.22911+00');
INSERT INTO public.moves VALUES (4, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 17:27:03.22911+00');
INSERT INTO public.moves VALUES (4, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.22911+00');
INSERT INTO public.moves VALUES (4, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 17:27:03.235697+00');
INSERT INTO public.moves VALUES (4, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2026-12-25 17:27:03.235697+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2026-12-25 17:27:04.344466+00');
INSERT INTO public.moves VALUES (5, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2026-12-25 17:27:04.356188+00');
INSERT INTO public.moves VALUES (6, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2026-12-25 17:27:04.38412+00');
INSERT INTO public.moves VALUES (9, 1, 1, 0, 'play', '8', NULL, true, 8, NULL, false, '2026-12-25 17:27:04.47083+00');
INSERT INTO public.moves VALUES (9, 2, 1, 1, 'play', '3', NULL, true, 11, NULL, false, '2026-12-25 17:27:04.492786+00');
INSERT INTO public.moves VALUES (9, 3, 1, 0, 'play', '-10', NULL, true, 1, NULL, false, '2026-12-25 17:27:04.492786+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'play', '1', NULL, true, 1, NULL, false, '2026-12-25 17:27:04.504183+00');
INSERT INTO public.moves VALUES (8, 2, 1, 1, 'play', '2', NULL, true, 3, NULL, false, '2026-12-25 17:27:04.504183+00');
INSERT INTO public.moves VALUES (9, 4, 1, 1, 'play', '5', NULL, true, 6, NULL, false, '2026-12-25 17:27:04.517845+00');
INSERT INTO public.moves VALUES (9, 5, 1, 0, 'play', '-1', NULL, true, 5, NULL, false, '2026-12-25 17:27:04.517845+00');
INSERT INTO public.moves VALUES (8, 3, 1, 0, 'play', '4', NULL, true, 7, NULL, false, '2026-12-25 17:27:04.526599+00');
INSERT INTO public.moves VALUES (8, 4, 1, 1, 'play', '10', NULL, true, 17, NULL, false, '2026-12-25 17:27:04.526599+00');
INSERT INTO public.moves VALUES (9, 6, 1, 1, 'play', '10', NULL, true, 15, NULL, false, '2026-12-25 17:27:04.538918+00');
INSERT INTO public.moves VALUES (9, 7, 1, 0, 'play', 'DOUBLE', NULL, true, 15, NULL, false, '2026-12-25 17:27:04.538918+00');
INSERT INTO public.moves VALUES (8, 5, 1, 0, 'play', '1', NULL, true, 18, NULL, false, '2026-12-25 17:27:04.54906+00');
INSERT INTO public.moves VALUES (8, 6, 1, 1, 'play', '-1', NULL, true, 17, NULL, false, '2026-12-25 17:27:04.54906+00');
INSERT INTO public.moves VALUES (9, 8, 1, 1, 'play', '-1', NULL, true, 14, NULL, false, '2026-12-25 17:27:04.56148+00');
INSERT INTO public.moves VALUES (8, 7, 1, 0, 'play', '4', NULL, true, 21, NULL, false, '2026-12-25 17:27:04.572264+00');
INSERT INTO public.moves VALUES (8, 8, 1, 1, 'play', 'DOUBLE', NULL, true, 21, NULL, false, '2026-12-25 17:27:04.572264+00');
INSERT INTO public.moves VALUES (9, 9, 1, 1, 'play', '50', NULL, true, 64, NULL, false, '2026-12-25 17:27:04.585161+00');
INSERT INTO public.moves VALUES (9, 10, 1, 0, 'play', '3', NULL, true, 67, NULL, false, '2026-12-25 17:27:04.585161+00');
INSERT INTO public.moves VALUES (8, 9, 1, 0, 'play', '7', NULL, true, 28, NULL, false, '2026-12-25 17:27:04.594001+00');
INSERT INTO public.moves VALUES (9, 11, 1, 1, 'play', '2', NULL, true, 69, NULL, false, '2026-12-25 17:27:04.612629+00');
INSERT INTO public.moves VALUES (9, 12, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.612629+00');
INSERT INTO public.moves VALUES (8, 10, 1, 0, 'play', '10', NULL, true, 38, NULL, false, '2026-12-25 17:27:04.621854+00');
INSERT INTO public.moves VALUES (8, 11, 1, 1, 'play', '7', NULL, true, 45, NULL, false, '2026-12-25 17:27:04.621854+00');
INSERT INTO public.moves VALUES (9, 13, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.637053+00');
INSERT INTO public.moves VALUES (9, 14, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.637053+00');
INSERT INTO public.moves VALUES (8, 12, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.651247+00');
INSERT INTO public.moves VALUES (8, 13, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.651247+00');
INSERT INTO public.moves VALUES (9, 15, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 17:27:04.670921+00');
INSERT INTO public.moves VALUES (9, 16, 1, 0, 'play', '8', NULL, true, 99, NULL, false, '2026-12-25 17:27:04.670921+00');
INSERT INTO public.moves VALUES (8, 14, 1, 0, 'play', '1', NULL, true, 102, 0, false, '2026-12-25 17:27:04.684423+00');
INSERT INTO public.moves VALUES (10, 1, 1, 0, 'play', '50', NULL, true, 50, NULL, false, '2026-12-25 17:27:04.699364+00');
INSERT INTO public.moves VALUES (9, 17, 1, 1, 'play', '8', NULL, true, 107, 1, false, '2026-12-25 17:27:04.715709+00');
INSERT INTO public.moves VALUES (10, 2, 1, 1, 'play', '8', NULL, true, 58, NULL, false, '2026-12-25 17:27:04.727959+00');
INSERT INTO public.moves VALUES (10, 3, 1, 0, 'play', '2', NULL, true, 60, NULL, false, '2026-12-25 17:27:04.727959+00');
INSERT INTO public.moves VALUES (11, 1, 1, 0, 'play', '5', NULL, true, 5, NULL, false, '2026-12-25 17:27:04.751149+00');
INSERT INTO public.moves VALUES (11, 2, 1, 1, 'play', '10', NULL, true, 15, NULL, false, '2026-12-25 17:27:04.751149+00');
INSERT INTO public.moves VALUES (10, 4, 1, 1, 'play', '6', NULL, true, 66, NULL, false, '2026-12-25 17:27:04.759919+00');
INSERT INTO public.moves VALUES (10, 5, 1, 0, 'play', '-10', NULL, true, 56, NULL, false, '2026-12-25 17:27:04.759919+00');
INSERT INTO public.moves VALUES (11, 3, 1, 0, 'play', '6', NULL, true, 21, NULL, false, '2026-12-25 17:27:04.774846+00');
INSERT INTO public.moves VALUES (11, 4, 1, 1, 'play', '4', NULL, true, 25, NULL, false, '2026-12-25 17:27:04.774846+00');
INSERT INTO public.moves VALUES (10, 6, 1, 1, 'play', '1', NULL, true, 57, NULL, false, '2026-12-25 17:27:04.786339+00');
INSERT INTO public.moves VALUES (10, 7, 1, 0, 'play', '3', NULL, true, 60, NULL, false, '2026-12-25 17:27:04.786339+00');
INSERT INTO public.moves VALUES (11, 5, 1, 0, 'play', '1', NULL, true, 26, NULL, false, '2026-12-25 17:27:04.805173+00');
INSERT INTO public.moves VALUES (11, 6, 1, 1, 'play', 'DOUBLE', NULL, true, 26, NULL, false, '2026-12-25 17:27:04.805173+00');
INSERT INTO public.moves VALUES (10, 8, 1, 1, 'play', '9', NULL, true, 69, NULL, false, '2026-12-25 17:27:04.819329+00');
INSERT INTO public.moves VALUES (10, 9, 1, 0, 'play', '-10', NULL, true, 59, NULL, false, '2026-12-25 17:27:04.819329+00');
INSERT INTO public.moves VALUES (11, 7, 1, 0, 'play', '9', NULL, true, 35, NULL, false, '2026-12-25 17:27:04.835152+00');
INSERT INTO public.moves VALUES (10, 10, 1, 1, 'play', '1', NULL, true, 60, NULL, false, '2026-12-25 17:27:04.844411+00');
INSERT INTO public.moves VALUES (10, 11, 1, 0, 'play', '-1', NULL, true, 59, NULL, false, '2026-12-25 17:27:04.844411+00');
INSERT INTO public.moves VALUES (11, 8, 1, 0, 'play', '7', NULL, true, 42, NULL, false, '2026-12-25 17:27:04.858907+00');
INSERT INTO public.moves VALUES (11, 9, 1, 1, 'play', '50', NULL, true, 92, NULL, false, '2026-12-25 17:27:04.858907+00');
INSERT INTO public.moves VALUES (10, 12, 1, 1, 'play', '2', NULL, true, 61, NULL, false, '2026-12-25 17:27:04.870314+00');
INSERT INTO public.moves VALUES (10, 13, 1, 0, 'play', 'DOUBLE', NULL, true, 61, NULL, false, '2026-12-25 17:27:04.870314+00');
INSERT INTO public.moves VALUES (11, 10, 1, 0, 'play', '10', NULL, true, 102, 0, false, '2026-12-25 17:27:04.885935+00');
INSERT INTO public.moves VALUES (10, 14, 1, 1, 'play', '10', NULL, true, 71, NULL, false, '2026-12-25 17:27:04.901154+00');
INSERT INTO public.moves VALUES (12, 1, 1, 0, 'play', '9', NULL, true, 9, NULL, false, '2026-12-25 17:27:04.908378+00');
INSERT INTO public.moves VALUES (12, 2, 1, 1, 'play', '1', NULL, true, 10, NULL, false, '2026-12-25 17:27:04.927192+00');
INSERT INTO public.moves VALUES (12, 3, 1, 0, 'play', '3', NULL, true, 13, NULL, false, '2026-12-25 17:27:04.927192+00');
INSERT INTO public.moves VALUES (10, 15, 1, 1, 'play', '-1', NULL, true, 70, NULL, false, '2026-12-25 17:27:04.936937+00');
INSERT INTO public.moves VALUES (10, 16, 1, 0, 'play', '1', NULL, true, 71, NULL, false, '2026-12-25 17:27:04.936937+00');
INSERT INTO public.moves VALUES (12, 4, 1, 1, 'play', '1', NULL, true, 14, NULL, false, '2026-12-25 17:27:04.949269+00');
INSERT INTO public.moves VALUES (12, 5, 1, 0, 'play', '2', NULL, true, 16, NULL, false, '2026-12-25 17:27:04.949269+00');
INSERT INTO public.moves VALUES (10, 17, 1, 1, 'play', '4', NULL, true, 75, NULL, false, '2026-12-25 17:27:04.958116+00');
INSERT INTO public.moves VALUES (10, 18, 1, 0, 'play', '6', NULL, true, 81, NULL, false, '2026-12-25 17:27:04.958116+00');
INSERT INTO public.moves VALUES (12, 6, 1, 1, 'play', '8', NULL, true, 24, NULL, false, '2026-12-25 17:27:04.970149+00');
INSERT INTO public.moves VALUES (12, 7, 1, 0, 'play', '3', NULL, true, 27, NULL, false, '2026-12-25 17:27:04.970149+00');
INSERT INTO public.moves VALUES (10, 19, 1, 1, 'play', '5', NULL, true, 86, NULL, false, '2026-12-25 17:27:04.980309+00');
INSERT INTO public.moves VALUES (10, 20, 1, 0, 'play', 'DOUBLE', NULL, true, 86, NULL, false, '2026-12-25 17:27:04.980309+00');
INSERT INTO public.moves VALUES (12, 8, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.998009+00');
INSERT INTO public.moves VALUES (12, 9, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:27:04.998009+00');
INSERT INTO public.moves VALUES (10, 21, 1, 1, 'play', '10', NULL, true, 96, NULL, false, '2026-12-25 17:27:05.009336+00');
INSERT INTO public.moves VALUES (12, 10, 1, 1, 'play', 'SHOT', 0, true, 101, NULL, false, '2026-12-25 17:27:05.020076+00');
INSERT INTO public.moves VALUES (12, 11, 1, 0, 'play', 'PASS', NULL, true, 101, NULL, false, '2026-12-25 17:27:05.020076+00');
INSERT INTO public.moves VALUES (10, 22, 1, 1, 'play', '7', NULL, true, 103, 1, false, '2026-12-25 17:27:05.027229+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert');
INSERT INTO public.name_parts VALUES ('ada', 'FfhUutQ1');
INSERT INTO public.name_parts VALUES ('ボブ', 'FI8NQiQn');
INSERT INTO public.name_parts VALUES ('cy', 'QCc2mujA');
INSERT INTO public.name_parts VALUES ('di', 'pL2MYTYN');
INSERT INTO public.neu_version VALUES ('0002');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2026-12-25 17:27:03.10567+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2026-12-25 17:27:03.105643+00', 1, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('FI8NQiQn', 'ボブ', 'ボブ', false, '0f6f5eb820650fed281759731820c6f4abaad929f71765ea509c0f15be1255a7', '2026-12-25 17:27:03.148349+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('FfhUutQ1', 'ada', 'ada', false, 'f47fcd4b6c2a4a85b12ab40d4e93cd9390e6240af4d42f50307c307ef412d58e', '2026-12-25 17:27:03.141363+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('QCc2mujA', 'cy', 'cy', false, '7b8267b58d7931198b4befab91f0193cc5fc381e33c2dd73ca65d3711244135b', '2026-12-25 17:27:04.424369+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2026-12-25 17:27:03.105663+00', 5, 5, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('pL2MYTYN', 'di', 'di', false, 'a1461895340faceb59e5d756dde62b43a6cef690ba4a1b412e9bf6fd55dca353', '2026-12-25 17:27:04.430192+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.rate_counts VALUES (29970327, 'create FI8NQiQn', 1);
INSERT INTO public.rate_counts VALUES (29970327, 'create FfhUutQ1', 7);
INSERT INTO public.rate_counts VALUES (29970327, 'register 127.0.0.1', 4);
INSERT INTO public.rate_counts VALUES (29970327, 'create QCc2mujA', 2);
INSERT INTO public.ratings VALUES (1, 6, 'FfhUutQ1', 1, false, '2026-12-25 17:27:04.38412+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 6, 'FI8NQiQn', 2, false, '2026-12-25 17:27:04.38412+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('FfhUutQ1', '', '4c5c0ca76bf28d400a910b6969deec83', '', '2026-12-25 17:27:03.14354+00');
INSERT INTO public.receipts VALUES ('FI8NQiQn', '', '47931a1a416a108ddfd3b8611eeecdaf', '', '2026-12-25 17:27:03.149091+00');
INSERT INTO public.receipts VALUES ('FfhUutQ1', 'old', 'c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b', 'GCjf6MmYqbHOX3bu', '2026-12-25 17:27:03.154292+00');
INSERT INTO public.receipts VALUES ('QCc2mujA', '', '848bc89bf676915ea4f7ede4078f9f1a', '', '2026-12-25 17:27:04.425861+00');
INSERT INTO public.receipts VALUES ('pL2MYTYN', '', '5a561177adfa38a08525b3993b5e07ad', '', '2026-12-25 17:27:04.43123+00');
INSERT INTO public.schedules VALUES ('bf4be546bc96b2afb248f0c3eb0da0ae', '[2,1,0,2,1,0,1,2,2,0,0,1,2,1,0,2,1,0,1,2,2,0,0,1]');
INSERT INTO public.seats VALUES (1, 0, 'FfhUutQ1', 'waiting', NULL);
INSERT INTO public.seats VALUES (1, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (2, 0, 'FfhUutQ1', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (3, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (4, 0, 'FfhUutQ1', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 0, 'FfhUutQ1', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 1, 'FI8NQiQn', 'playing', NULL);
INSERT INTO public.seats VALUES (6, 0, 'FfhUutQ1', 'finished', 1);
INSERT INTO public.seats VALUES (6, 1, 'FI8NQiQn', 'finished', 2);
INSERT INTO public.seats VALUES (7, 0, 'FfhUutQ1', 'waiting', NULL);
INSERT INTO public.seats VALUES (8, 0, 'pL2MYTYN', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (9, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (9, 1, 'QCc2mujA', 'finished', 2);
INSERT INTO public.seats VALUES (11, 0, 'QCc2mujA', 'finished', 2);
INSERT INTO public.seats VALUES (11, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (12, 0, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 1, 'QCc2mujA', 'playing', NULL);
INSERT INTO public.seats VALUES (10, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (10, 1, 'pL2MYTYN', 'finished', 2);
INSERT INTO public.seats VALUES (13, 0, 'pL2MYTYN', 'playing', NULL);
INSERT INTO public.seats VALUES (13, 1, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 0, 'QCc2mujA', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'lozUJGR9ZvLwqyaI', 'Tournament of 2026-12-25', 'playing', 7, 'QCc2mujA', '2026-12-25 17:27:04.433855+00', NULL, '2026-12-25 17:27:04.454874+00', NULL, NULL, true, 4, 2, 30, 1, 6, 4, 6, NULL, 'bf4be546bc96b2afb248f0c3eb0da0ae', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"QCc2mujA","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219624.9071708},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":2,"unopened":2,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219625.0341578},{"id":"pL2MYTYN","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798219625.0341578}]', '["pL2MYTYN"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,2],[0,0,0]],"games":[2,4,2],"squares":[0,4,0]}', '497');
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
