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
INSERT INTO public.entrants VALUES ('YVMYwWnr', 1);
INSERT INTO public.entrants VALUES ('bot-careful', 1);
INSERT INTO public.entrants VALUES ('kWF0ynIl', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled ', 1);
INSERT INTO public.event_topics VALUES ('game_cancelled xVJPAwZc', 1);
INSERT INTO public.event_topics VALUES ('game_started ', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-random', 2);
INSERT INTO public.event_topics VALUES ('game_started xVJPAwZc', 2);
INSERT INTO public.event_topics VALUES ('game_started bot-careful', 2);
INSERT INTO public.event_topics VALUES ('game_finished ', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-random', 3);
INSERT INTO public.event_topics VALUES ('game_finished xVJPAwZc', 3);
INSERT INTO public.event_topics VALUES ('game_finished bot-careful', 3);
INSERT INTO public.event_topics VALUES ('private game_started xVJPAwZc', 4);
INSERT INTO public.event_topics VALUES ('private game_started bot-expert', 4);
INSERT INTO public.event_topics VALUES ('game_started ', 5);
INSERT INTO public.event_topics VALUES ('game_started xVJPAwZc', 5);
INSERT INTO public.event_topics VALUES ('game_started tjPUhJot', 5);
INSERT INTO public.event_topics VALUES ('game_started ', 6);
INSERT INTO public.event_topics VALUES ('game_started xVJPAwZc', 6);
INSERT INTO public.event_topics VALUES ('game_started tjPUhJot', 6);
INSERT INTO public.event_topics VALUES ('game_finished ', 7);
INSERT INTO public.event_topics VALUES ('game_finished xVJPAwZc', 7);
INSERT INTO public.event_topics VALUES ('game_finished tjPUhJot', 7);
INSERT INTO public.event_topics VALUES ('private invited kWF0ynIl', 8);
INSERT INTO public.event_topics VALUES ('private invited YVMYwWnr', 8);
INSERT INTO public.event_topics VALUES ('private tournament_started YVMYwWnr', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started bot-careful', 9);
INSERT INTO public.event_topics VALUES ('private tournament_started kWF0ynIl', 9);
INSERT INTO public.event_topics VALUES ('private game_started kWF0ynIl', 10);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 10);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 10);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 11);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 11);
INSERT INTO public.event_topics VALUES ('private game_finished YVMYwWnr', 12);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 12);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 13);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 13);
INSERT INTO public.event_topics VALUES ('private game_finished kWF0ynIl', 14);
INSERT INTO public.event_topics VALUES ('private game_finished YVMYwWnr', 14);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 14);
INSERT INTO public.event_topics VALUES ('private game_started kWF0ynIl', 15);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 15);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 15);
INSERT INTO public.event_topics VALUES ('private game_finished YVMYwWnr', 16);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 16);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 17);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 17);
INSERT INTO public.event_topics VALUES ('private game_finished kWF0ynIl', 18);
INSERT INTO public.event_topics VALUES ('private game_finished YVMYwWnr', 18);
INSERT INTO public.event_topics VALUES ('private game_finished bot-careful', 18);
INSERT INTO public.event_topics VALUES ('private game_started kWF0ynIl', 19);
INSERT INTO public.event_topics VALUES ('private game_started YVMYwWnr', 19);
INSERT INTO public.event_topics VALUES ('private game_started bot-careful', 19);
INSERT INTO public.event_topics VALUES ('private invited kWF0ynIl', 20);
INSERT INTO public.event_topics VALUES ('private invited YVMYwWnr', 20);
INSERT INTO public.events VALUES (1, '{"type":"game_cancelled","at":"2026-12-25T17:01:42.917910+00:00","game_id":"VsMKgZCVnxjOdA9U","tournament_id":null,"player_ids":["xVJPAwZc"],"creator_id":"xVJPAwZc","private":false,"also_told":["xVJPAwZc"],"ranking":null,"reason":"cancelled_by_creator"}');
INSERT INTO public.events VALUES (2, '{"type":"game_started","at":"2026-12-25T17:01:42.946467+00:00","game_id":"M6IYkDweRNUYpoPa","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"xVJPAwZc","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (3, '{"type":"game_finished","at":"2026-12-25T17:01:42.946467+00:00","game_id":"M6IYkDweRNUYpoPa","tournament_id":null,"player_ids":["bot-careful","bot-random"],"creator_id":"xVJPAwZc","private":false,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (4, '{"type":"game_started","at":"2026-12-25T17:01:42.964083+00:00","game_id":"G3IMxcIiSPX8R0gg","tournament_id":null,"player_ids":["xVJPAwZc","bot-expert"],"creator_id":"xVJPAwZc","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (5, '{"type":"game_started","at":"2026-12-25T17:01:43.228433+00:00","game_id":"jwRCQ6HJJmCPZ7EJ","tournament_id":null,"player_ids":["xVJPAwZc","tjPUhJot"],"creator_id":"xVJPAwZc","private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (6, '{"type":"game_started","at":"2026-12-25T17:01:44.520871+00:00","game_id":"SkvZDHYORYLBwcdd","tournament_id":null,"player_ids":["xVJPAwZc","tjPUhJot"],"creator_id":null,"private":false,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (7, '{"type":"game_finished","at":"2026-12-25T17:01:44.529103+00:00","game_id":"SkvZDHYORYLBwcdd","tournament_id":null,"player_ids":["xVJPAwZc","tjPUhJot"],"creator_id":null,"private":false,"also_told":[],"ranking":[0,1],"reason":"resigned"}');
INSERT INTO public.events VALUES (8, '{"type":"invited","at":"2026-12-25T17:01:44.674643+00:00","game_id":null,"tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["kWF0ynIl"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (9, '{"type":"tournament_started","at":"2026-12-25T17:01:44.694383+00:00","game_id":null,"tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["YVMYwWnr","bot-careful","kWF0ynIl"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (10, '{"type":"game_started","at":"2026-12-25T17:01:44.705457+00:00","game_id":"nwR9uAyy9dTCwGC3","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["kWF0ynIl","bot-careful"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (11, '{"type":"game_started","at":"2026-12-25T17:01:44.705876+00:00","game_id":"Jzim0s7ITC03xbFi","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["bot-careful","YVMYwWnr"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (12, '{"type":"game_finished","at":"2026-12-25T17:01:45.091605+00:00","game_id":"Jzim0s7ITC03xbFi","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["bot-careful","YVMYwWnr"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (13, '{"type":"game_started","at":"2026-12-25T17:01:45.141334+00:00","game_id":"ThhC6AH7JlVq7FBR","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["YVMYwWnr","bot-careful"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (14, '{"type":"game_finished","at":"2026-12-25T17:01:45.506007+00:00","game_id":"nwR9uAyy9dTCwGC3","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["kWF0ynIl","bot-careful"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (15, '{"type":"game_started","at":"2026-12-25T17:01:45.519312+00:00","game_id":"hTOt1G9z7AbSogRd","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["bot-careful","kWF0ynIl"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (16, '{"type":"game_finished","at":"2026-12-25T17:01:45.958930+00:00","game_id":"ThhC6AH7JlVq7FBR","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["YVMYwWnr","bot-careful"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":[1,0],"reason":"no_lives"}');
INSERT INTO public.events VALUES (17, '{"type":"game_started","at":"2026-12-25T17:01:46.057571+00:00","game_id":"gWhtVLvxlh2rsGZB","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["bot-careful","YVMYwWnr"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (18, '{"type":"game_finished","at":"2026-12-25T17:01:46.140377+00:00","game_id":"hTOt1G9z7AbSogRd","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["bot-careful","kWF0ynIl"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":[0,1],"reason":"no_lives"}');
INSERT INTO public.events VALUES (19, '{"type":"game_started","at":"2026-12-25T17:01:46.178445+00:00","game_id":"E3xgciLFWNlRbtrv","tournament_id":"nI2dqbxtQlv7SbJg","player_ids":["kWF0ynIl","bot-careful"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.events VALUES (20, '{"type":"invited","at":"2026-12-25T17:01:46.235216+00:00","game_id":"ugcX5Gtnr668h076","tournament_id":null,"player_ids":["kWF0ynIl"],"creator_id":"YVMYwWnr","private":true,"also_told":[],"ranking":null,"reason":null}');
INSERT INTO public.games VALUES (1, 'vhEgq89Lmrq6s0xN', 1, 'waiting', 1, 'xVJPAwZc', '2026-12-25 17:01:42.878548+00', NULL, false, false, 3, true, false, true, 'd29a878af940eac27695cd467d2322b22d3dd39b975893bf382a04b4b686e12d', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 17:01:42.878548+00', '[0,0,0]', '[["xVJPAwZc","ada",false],null,["bot-careful","careful",true]]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'VsMKgZCVnxjOdA9U', 1, 'cancelled', 2, 'xVJPAwZc', '2026-12-25 17:01:42.902839+00', NULL, false, false, 3, true, false, true, 'c3b3a0e349b46b68a46d1b3e0e12508b049971df552a4c9c377e3a7f489fdb59', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["xVJPAwZc","ada",false],null]', NULL, 'cancelled_by_creator', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (3, 'M6IYkDweRNUYpoPa', 1, 'finished', 7, 'xVJPAwZc', '2026-12-25 17:01:42.945875+00', '2026-12-25 17:01:42.946467+00', false, false, 1, true, false, true, '19087da33d36ebfdd6388eb02d402a9d7d6c56f43902c2c46b0bad5995218061', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":6,"round":1,"total":109,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["101 PASS PASS",""],"pile":"4 TURN 4 10 5 2 -10 PASS 1 DOUBLE TURN 6 -10 50 1 6 2 5 8 50 PASS 6 DOUBLE SHOT 10 10 1 TURN SHOT TURN -10 2 -10 4 101 9 7 101 9 7 5 10 -1 3 7 8 9","discards":"3 10 -1 101 101 8 3 10","reshuffles":0,"plays":"0:3 1:10 0:-1 1:101 0:101 1:8","last_round":null}', 'no_lives', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (4, 'G3IMxcIiSPX8R0gg', 1, 'playing', 15, 'xVJPAwZc', '2026-12-25 17:01:42.963428+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'xVJPAwZc', '2026-12-25 17:01:43.203357+00', NULL, '[0,0]', '[["xVJPAwZc","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, 'jwRCQ6HJJmCPZ7EJ', 1, 'playing', 4, 'xVJPAwZc', '2026-12-25 17:01:43.216041+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'xVJPAwZc', '2026-12-25 17:01:44.458845+00', '2026-12-25 17:01:45.458845+00', '[1,0]', '[["xVJPAwZc","ada",false],["tjPUhJot","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'SkvZDHYORYLBwcdd', 1, 'finished', 3, NULL, '2026-12-25 17:01:44.505855+00', '2026-12-25 17:01:44.529103+00', false, true, 3, true, false, true, '258cbe00b5120e3c944138b8cc5a34aa1d51c2d5d552df70af1a411911f344c8', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["xVJPAwZc","ada",false],["tjPUhJot","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["1 101 TURN",""],"pile":"101 SHOT -1 1 PASS PASS -10 3 2 7 TURN 4 -10 101 10 8 TURN 5 9 10 4 TURN 50 -1 10 10 3 1 50 SHOT PASS 10 4 8 -10 5 101 7 DOUBLE -10 10 9 6 7 PASS 101 8 DOUBLE 6 6 9 2","discards":"2 3 5","reshuffles":0,"plays":"","last_round":null}', 'resigned', NULL, NULL, NULL, '[[1000.0,1000.0],[1000.0,979.9252391379256]]', NULL);
INSERT INTO public.games VALUES (7, 'fwdhhtZQe6trEU3r', 1, 'waiting', 1, NULL, '2026-12-25 17:01:44.561072+00', NULL, false, true, 3, true, false, true, 'cb470c23862506937c3899534994b4dc4a002bc87d9644f0e4b3e57c23fa7166', false, NULL, 30, '2', NULL, NULL, '2026-12-26 17:01:44.561072+00', '[0,0]', '[["xVJPAwZc","ada",false],null]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (9, 'Jzim0s7ITC03xbFi', 1, 'finished', 10, 'YVMYwWnr', '2026-12-25 17:01:44.705657+00', '2026-12-25 17:01:45.091605+00', true, false, 1, true, false, true, 'fcaeffd47ccd78e8467f903ae28a337c6521dc58f00cbfcdaa3bb416f4e8c8c7', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["YVMYwWnr","cy",false]]', '{"version":1,"step":9,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["8 101 TURN",""],"pile":"PASS 10 4 1 8 9 8 -10 6 2 50 TURN 10 SHOT 101 10 TURN 7 5 101 -1 9 5 -10 PASS -1 PASS 101 TURN 3 PASS -10 -10 3 6 50 7 10 10 5 3 1 2 10","discards":"4 2 4 7 DOUBLE 9 6 101 1 SHOT DOUBLE","reshuffles":0,"plays":"0:4 1:2 0:4 1:7 0:DOUBLE 1:9 1:6 0:101 1:1","last_round":null}', 'no_lives', 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (8, 'nwR9uAyy9dTCwGC3', 1, 'finished', 15, 'YVMYwWnr', '2026-12-25 17:01:44.705357+00', '2026-12-25 17:01:45.506007+00', true, false, 1, true, false, true, '920b4947b404e989126200d32327717768832d3c579a02d6263b4a111af8c042', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["kWF0ynIl","di",false],["bot-careful","careful",true]]', '{"version":1,"step":14,"round":1,"total":151,"direction":-1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","50 -10 TURN"],"pile":"2 4 101 9 10 -10 101 -1 7 PASS PASS 3 10 PASS 5 -10 1 -10 10 5 TURN 7 2 8 2 PASS 8 1 TURN SHOT 9 5 3 6 6 DOUBLE 4 SHOT 101","discards":"7 9 4 3 10 1 6 DOUBLE 8 10 TURN 10 101 50 -1 101","reshuffles":0,"plays":"0:7 1:9 0:4 1:3 0:10 1:1 0:6 1:DOUBLE 0:8 0:10 1:TURN 0:10 1:101 0:50","last_round":null}', 'no_lives', 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (10, 'ThhC6AH7JlVq7FBR', 1, 'finished', 14, 'YVMYwWnr', '2026-12-25 17:01:45.141226+00', '2026-12-25 17:01:45.95893+00', true, false, 1, true, false, true, 'e4f37a57df227d67654d8fad3f68569fb2a1773a45eb4cd1fdcc5ce8eb41b2e7', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["YVMYwWnr","cy",false],["bot-careful","careful",true]]', '{"version":1,"step":13,"round":1,"total":105,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[0,1],"out":[0],"hands":["","7 -10 TURN"],"pile":"101 6 101 -10 50 10 TURN 2 1 DOUBLE 10 101 7 101 PASS 9 10 9 DOUBLE 101 -10 3 5 8 5 6 SHOT -10 PASS 1 3 4 6 SHOT PASS TURN 9 PASS TURN 8","discards":"5 50 3 2 4 10 7 2 10 1 4 -1 8 10 -1","reshuffles":0,"plays":"0:5 1:50 0:3 1:2 0:4 1:10 0:7 1:2 0:10 1:1 0:4 1:-1 0:8","last_round":null}', 'no_lives', 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (12, 'gWhtVLvxlh2rsGZB', 1, 'playing', 4, 'YVMYwWnr', '2026-12-25 17:01:46.054171+00', NULL, true, false, 1, true, false, true, '3190880eaf6f89ca1022128a9d176eac51093218e4e416a847c692d438a2d700', false, 0, 30, NULL, 'YVMYwWnr', '2026-12-25 17:01:46.103589+00', '2026-12-25 17:02:16.103589+00', '[0,0]', '[["bot-careful","careful",true],["YVMYwWnr","cy",false]]', '{"version":1,"step":3,"round":1,"total":101,"direction":1,"turn":1,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["TURN TURN SHOT","4 7 DOUBLE"],"pile":"6 9 8 10 10 PASS 3 1 101 101 101 50 2 7 5 -10 9 -10 6 2 5 4 8 9 TURN 1 8 -1 7 PASS 4 -10 TURN 1 SHOT 10 10 101 PASS 10 -10 50 10 2 -1 PASS DOUBLE 5 3","discards":"3 6 101","reshuffles":0,"plays":"0:3 1:6 0:101","last_round":null}', NULL, 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (11, 'hTOt1G9z7AbSogRd', 1, 'finished', 11, 'YVMYwWnr', '2026-12-25 17:01:45.518883+00', '2026-12-25 17:01:46.140377+00', true, false, 1, true, false, true, '38c8c9de5e89e94f0b7ff1eda04c0d94171693035b533b97d6352dd48fd03595', false, 0, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["kWF0ynIl","di",false]]', '{"version":1,"step":10,"round":1,"total":141,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["3 10 TURN",""],"pile":"101 TURN 7 10 -10 2 1 6 PASS 101 10 1 8 5 10 -10 DOUBLE 3 3 7 2 PASS 4 TURN -10 4 9 10 PASS DOUBLE PASS 6 SHOT 7 50 2 101 9 -1 5 5 10 9","discards":"1 8 4 8 6 101 -1 101 -10 50 TURN SHOT","reshuffles":0,"plays":"0:1 1:8 0:4 1:8 0:6 1:101 0:-1 1:101 0:-10 1:50","last_round":null}', 'no_lives', 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, true);
INSERT INTO public.games VALUES (13, 'E3xgciLFWNlRbtrv', 1, 'playing', 1, 'YVMYwWnr', '2026-12-25 17:01:46.178331+00', NULL, true, false, 1, true, false, true, '79e9eed7cad1b21402bd8869bbb20ad3a2c1e225b38cedf950768313c7ef8bba', false, 0, 30, NULL, 'kWF0ynIl', '2026-12-25 17:01:46.183276+00', '2026-12-25 17:02:16.183276+00', '[0,0]', '[["kWF0ynIl","di",false],["bot-careful","careful",true]]', '{"version":1,"step":0,"round":1,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,1],"out":[],"hands":["3 5 DOUBLE","6 101 SHOT"],"pile":"TURN -1 SHOT 2 50 1 8 9 TURN TURN 7 7 PASS 101 1 3 4 101 50 2 -10 6 10 4 6 -10 8 PASS 8 DOUBLE -1 10 1 101 TURN 10 PASS 2 10 10 101 5 5 -10 -10 9 9 7 4 3 PASS 10","discards":"","reshuffles":0,"plays":"","last_round":null}', NULL, 'nI2dqbxtQlv7SbJg', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'ugcX5Gtnr668h076', 1, 'waiting', 1, 'YVMYwWnr', '2026-12-25 17:01:46.23511+00', NULL, true, false, 3, true, false, true, 'c41a16b997aace77ef6107a339bb723485945e5861027af07e9b7fa09753525f', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 17:01:46.23511+00', '[0,0]', '[["YVMYwWnr","cy",false],null]', NULL, NULL, NULL, NULL, '[null,["kWF0ynIl","di",false]]', NULL, NULL);
INSERT INTO public.invitations VALUES ('ugcX5Gtnr668h076', 'kWF0ynIl', 'game', '2026-12-25 17:01:46.259447+00');
INSERT INTO public.meetings VALUES ('bot-careful', 'bot-random', false, 1, 1);
INSERT INTO public.meetings VALUES ('bot-random', 'bot-careful', false, 1, 0);
INSERT INTO public.meetings VALUES ('xVJPAwZc', 'tjPUhJot', false, 1, 1);
INSERT INTO public.meetings VALUES ('tjPUhJot', 'xVJPAwZc', false, 1, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'YVMYwWnr', true, 2, 2);
INSERT INTO public.meetings VALUES ('YVMYwWnr', 'bot-careful', true, 2, 0);
INSERT INTO public.meetings VALUES ('bot-careful', 'kWF0ynIl', true, 2, 2);
INSERT INTO public.meetings VALUES ('kWF0ynIl', 'bot-careful', true, 2, 0);
INSERT INTO public.moves VALUES (3, 1, 1, 0, 'play', '3', NULL, true, 3, NULL, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (3, 2, 1, 1, 'play', '10', NULL, true, 13, NULL, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (3, 3, 1, 0, 'play', '-1', NULL, true, 12, NULL, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (3, 4, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (3, 5, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (3, 6, 1, 1, 'play', '8', NULL, true, 109, 1, false, '2026-12-25 17:01:42.946467+00');
INSERT INTO public.moves VALUES (4, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2026-12-25 17:01:42.964083+00');
INSERT INTO public.moves VALUES (4, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2026-12-25 17:01:42.991838+00');
INSERT INTO public.moves VALUES (4, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2026-12-25 17:01:42.991838+00');
INSERT INTO public.moves VALUES (4, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2026-12-25 17:01:43.030585+00');
INSERT INTO public.moves VALUES (4, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2026-12-25 17:01:43.030585+00');
INSERT INTO public.moves VALUES (4, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2026-12-25 17:01:43.075668+00');
INSERT INTO public.moves VALUES (4, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.075668+00');
INSERT INTO public.moves VALUES (4, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.114783+00');
INSERT INTO public.moves VALUES (4, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.114783+00');
INSERT INTO public.moves VALUES (4, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.162125+00');
INSERT INTO public.moves VALUES (4, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 17:01:43.162125+00');
INSERT INTO public.moves VALUES (4, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.162125+00');
INSERT INTO public.moves VALUES (4, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 17:01:43.202308+00');
INSERT INTO public.moves VALUES (4, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2026-12-25 17:01:43.202308+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2026-12-25 17:01:44.372484+00');
INSERT INTO public.moves VALUES (5, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2026-12-25 17:01:44.458384+00');
INSERT INTO public.moves VALUES (6, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2026-12-25 17:01:44.529103+00');
INSERT INTO public.moves VALUES (9, 1, 1, 0, 'play', '4', NULL, true, 4, NULL, false, '2026-12-25 17:01:44.705876+00');
INSERT INTO public.moves VALUES (9, 2, 1, 1, 'play', '2', NULL, true, 6, NULL, false, '2026-12-25 17:01:44.768694+00');
INSERT INTO public.moves VALUES (9, 3, 1, 0, 'play', '4', NULL, true, 10, NULL, false, '2026-12-25 17:01:44.768694+00');
INSERT INTO public.moves VALUES (8, 1, 1, 0, 'play', '7', NULL, true, 7, NULL, false, '2026-12-25 17:01:44.804321+00');
INSERT INTO public.moves VALUES (8, 2, 1, 1, 'play', '9', NULL, true, 16, NULL, false, '2026-12-25 17:01:44.804321+00');
INSERT INTO public.moves VALUES (9, 4, 1, 1, 'play', '7', NULL, true, 17, NULL, false, '2026-12-25 17:01:44.876522+00');
INSERT INTO public.moves VALUES (9, 5, 1, 0, 'play', 'DOUBLE', NULL, true, 17, NULL, false, '2026-12-25 17:01:44.876522+00');
INSERT INTO public.moves VALUES (8, 3, 1, 0, 'play', '4', NULL, true, 20, NULL, false, '2026-12-25 17:01:44.910775+00');
INSERT INTO public.moves VALUES (8, 4, 1, 1, 'play', '3', NULL, true, 23, NULL, false, '2026-12-25 17:01:44.910775+00');
INSERT INTO public.moves VALUES (9, 6, 1, 1, 'play', '9', NULL, true, 26, NULL, false, '2026-12-25 17:01:44.974556+00');
INSERT INTO public.moves VALUES (8, 5, 1, 0, 'play', '10', NULL, true, 33, NULL, false, '2026-12-25 17:01:44.996102+00');
INSERT INTO public.moves VALUES (8, 6, 1, 1, 'play', '1', NULL, true, 34, NULL, false, '2026-12-25 17:01:44.996102+00');
INSERT INTO public.moves VALUES (9, 7, 1, 1, 'play', '6', NULL, true, 32, NULL, false, '2026-12-25 17:01:45.025768+00');
INSERT INTO public.moves VALUES (9, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:45.025768+00');
INSERT INTO public.moves VALUES (8, 7, 1, 0, 'play', '6', NULL, true, 40, NULL, false, '2026-12-25 17:01:45.046847+00');
INSERT INTO public.moves VALUES (8, 8, 1, 1, 'play', 'DOUBLE', NULL, true, 40, NULL, false, '2026-12-25 17:01:45.046847+00');
INSERT INTO public.moves VALUES (9, 9, 1, 1, 'play', '1', NULL, true, 102, 1, false, '2026-12-25 17:01:45.091605+00');
INSERT INTO public.moves VALUES (8, 9, 1, 0, 'play', '8', NULL, true, 48, NULL, false, '2026-12-25 17:01:45.114336+00');
INSERT INTO public.moves VALUES (10, 1, 1, 0, 'play', '5', NULL, true, 5, NULL, false, '2026-12-25 17:01:45.170499+00');
INSERT INTO public.moves VALUES (10, 2, 1, 1, 'play', '50', NULL, true, 55, NULL, false, '2026-12-25 17:01:45.170499+00');
INSERT INTO public.moves VALUES (8, 10, 1, 0, 'play', '10', NULL, true, 58, NULL, false, '2026-12-25 17:01:45.233879+00');
INSERT INTO public.moves VALUES (8, 11, 1, 1, 'play', 'TURN', NULL, true, 58, NULL, false, '2026-12-25 17:01:45.233879+00');
INSERT INTO public.moves VALUES (10, 3, 1, 0, 'play', '3', NULL, true, 58, NULL, false, '2026-12-25 17:01:45.30813+00');
INSERT INTO public.moves VALUES (10, 4, 1, 1, 'play', '2', NULL, true, 60, NULL, false, '2026-12-25 17:01:45.30813+00');
INSERT INTO public.moves VALUES (8, 12, 1, 0, 'play', '10', NULL, true, 68, NULL, false, '2026-12-25 17:01:45.366054+00');
INSERT INTO public.moves VALUES (8, 13, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:45.366054+00');
INSERT INTO public.moves VALUES (10, 5, 1, 0, 'play', '4', NULL, true, 64, NULL, false, '2026-12-25 17:01:45.446092+00');
INSERT INTO public.moves VALUES (10, 6, 1, 1, 'play', '10', NULL, true, 74, NULL, false, '2026-12-25 17:01:45.446092+00');
INSERT INTO public.moves VALUES (8, 14, 1, 0, 'play', '50', NULL, true, 151, 0, false, '2026-12-25 17:01:45.506007+00');
INSERT INTO public.moves VALUES (11, 1, 1, 0, 'play', '1', NULL, true, 1, NULL, false, '2026-12-25 17:01:45.519312+00');
INSERT INTO public.moves VALUES (10, 7, 1, 0, 'play', '7', NULL, true, 81, NULL, false, '2026-12-25 17:01:45.579753+00');
INSERT INTO public.moves VALUES (10, 8, 1, 1, 'play', '2', NULL, true, 83, NULL, false, '2026-12-25 17:01:45.579753+00');
INSERT INTO public.moves VALUES (11, 2, 1, 1, 'play', '8', NULL, true, 9, NULL, false, '2026-12-25 17:01:45.623543+00');
INSERT INTO public.moves VALUES (11, 3, 1, 0, 'play', '4', NULL, true, 13, NULL, false, '2026-12-25 17:01:45.623543+00');
INSERT INTO public.moves VALUES (10, 9, 1, 0, 'play', '10', NULL, true, 93, NULL, false, '2026-12-25 17:01:45.749108+00');
INSERT INTO public.moves VALUES (10, 10, 1, 1, 'play', '1', NULL, true, 94, NULL, false, '2026-12-25 17:01:45.749108+00');
INSERT INTO public.moves VALUES (11, 4, 1, 1, 'play', '8', NULL, true, 21, NULL, false, '2026-12-25 17:01:45.809347+00');
INSERT INTO public.moves VALUES (11, 5, 1, 0, 'play', '6', NULL, true, 27, NULL, false, '2026-12-25 17:01:45.809347+00');
INSERT INTO public.moves VALUES (10, 11, 1, 0, 'play', '4', NULL, true, 98, NULL, false, '2026-12-25 17:01:45.871474+00');
INSERT INTO public.moves VALUES (10, 12, 1, 1, 'play', '-1', NULL, true, 97, NULL, false, '2026-12-25 17:01:45.871474+00');
INSERT INTO public.moves VALUES (11, 6, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:45.906481+00');
INSERT INTO public.moves VALUES (11, 7, 1, 0, 'play', '-1', NULL, true, 100, NULL, false, '2026-12-25 17:01:45.906481+00');
INSERT INTO public.moves VALUES (10, 13, 1, 0, 'play', '8', NULL, true, 105, 0, false, '2026-12-25 17:01:45.95893+00');
INSERT INTO public.moves VALUES (11, 8, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:46.010118+00');
INSERT INTO public.moves VALUES (11, 9, 1, 0, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 17:01:46.010118+00');
INSERT INTO public.moves VALUES (12, 1, 1, 0, 'play', '3', NULL, true, 3, NULL, false, '2026-12-25 17:01:46.057571+00');
INSERT INTO public.moves VALUES (12, 2, 1, 1, 'play', '6', NULL, true, 9, NULL, false, '2026-12-25 17:01:46.103191+00');
INSERT INTO public.moves VALUES (12, 3, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 17:01:46.103191+00');
INSERT INTO public.moves VALUES (11, 10, 1, 1, 'play', '50', NULL, true, 141, 1, false, '2026-12-25 17:01:46.140377+00');
INSERT INTO public.name_parts VALUES ('random', 'bot-random');
INSERT INTO public.name_parts VALUES ('careful', 'bot-careful');
INSERT INTO public.name_parts VALUES ('expert', 'bot-expert');
INSERT INTO public.name_parts VALUES ('ada', 'xVJPAwZc');
INSERT INTO public.name_parts VALUES ('ボブ', 'tjPUhJot');
INSERT INTO public.name_parts VALUES ('cy', 'YVMYwWnr');
INSERT INTO public.name_parts VALUES ('di', 'kWF0ynIl');
INSERT INTO public.neu_version VALUES ('0002');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2026-12-25 17:01:42.794572+00', 0, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2026-12-25 17:01:42.794543+00', 1, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('tjPUhJot', 'ボブ', 'ボブ', false, '54513c063a6ec02f42e45b276259c95b9ab7ec4eeb371238b32144f5ba904706', '2026-12-25 17:01:42.860087+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256, NULL);
INSERT INTO public.players VALUES ('xVJPAwZc', 'ada', 'ada', false, '0918991624949f37acbdd9f62ecfa621aacbbf6c99d31663afd4a486f614ec87', '2026-12-25 17:01:42.85052+00', 1, 1, 1, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('YVMYwWnr', 'cy', 'cy', false, '80f165823ff2c4cf6e61fc41924c1170e4e50e83e8254a3240082326f3d5e429', '2026-12-25 17:01:44.620541+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2026-12-25 17:01:42.794565+00', 5, 5, 0, 1200, 100, 1000, NULL);
INSERT INTO public.players VALUES ('kWF0ynIl', 'di', 'di', false, '4c975448160ed8db5b6aa4dc8c4240913c5f1e630b0488d6b01a34f8246aa6aa', '2026-12-25 17:01:44.627673+00', 2, 0, 0, 1200, 100, 1000, NULL);
INSERT INTO public.rate_counts VALUES (29970301, 'create tjPUhJot', 1);
INSERT INTO public.rate_counts VALUES (29970301, 'create xVJPAwZc', 7);
INSERT INTO public.rate_counts VALUES (29970301, 'register 127.0.0.1', 4);
INSERT INTO public.rate_counts VALUES (29970301, 'create YVMYwWnr', 2);
INSERT INTO public.ratings VALUES (1, 6, 'xVJPAwZc', 1, false, '2026-12-25 17:01:44.529103+00', 1000, 1000);
INSERT INTO public.ratings VALUES (2, 6, 'tjPUhJot', 2, false, '2026-12-25 17:01:44.529103+00', 1000, 979.9252391379256);
INSERT INTO public.receipts VALUES ('xVJPAwZc', '', '7f152a6ac9413070ed06e9e66088d501', '', '2026-12-25 17:01:42.853369+00');
INSERT INTO public.receipts VALUES ('tjPUhJot', '', '3e40696824f2ef2c510f9f39ad878473', '', '2026-12-25 17:01:42.861438+00');
INSERT INTO public.receipts VALUES ('xVJPAwZc', 'old', 'c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b', 'vhEgq89Lmrq6s0xN', '2026-12-25 17:01:42.878841+00');
INSERT INTO public.receipts VALUES ('YVMYwWnr', '', 'ac40246789f89cbb440a4828dcb9877d', '', '2026-12-25 17:01:44.621946+00');
INSERT INTO public.receipts VALUES ('kWF0ynIl', '', '27448e6383c8925ef91a8cc555d3fea2', '', '2026-12-25 17:01:44.628847+00');
INSERT INTO public.schedules VALUES ('bf4be546bc96b2afb248f0c3eb0da0ae', '[2,1,0,2,1,0,1,2,2,0,0,1,2,1,0,2,1,0,1,2,2,0,0,1]');
INSERT INTO public.seats VALUES (1, 0, 'xVJPAwZc', 'waiting', NULL);
INSERT INTO public.seats VALUES (1, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (2, 0, 'xVJPAwZc', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (3, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (4, 0, 'xVJPAwZc', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 0, 'xVJPAwZc', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 1, 'tjPUhJot', 'playing', NULL);
INSERT INTO public.seats VALUES (6, 0, 'xVJPAwZc', 'finished', 1);
INSERT INTO public.seats VALUES (6, 1, 'tjPUhJot', 'finished', 2);
INSERT INTO public.seats VALUES (7, 0, 'xVJPAwZc', 'waiting', NULL);
INSERT INTO public.seats VALUES (9, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (9, 1, 'YVMYwWnr', 'finished', 2);
INSERT INTO public.seats VALUES (8, 0, 'kWF0ynIl', 'finished', 2);
INSERT INTO public.seats VALUES (8, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (10, 0, 'YVMYwWnr', 'finished', 2);
INSERT INTO public.seats VALUES (10, 1, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (12, 0, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (12, 1, 'YVMYwWnr', 'playing', NULL);
INSERT INTO public.seats VALUES (11, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (11, 1, 'kWF0ynIl', 'finished', 2);
INSERT INTO public.seats VALUES (13, 0, 'kWF0ynIl', 'playing', NULL);
INSERT INTO public.seats VALUES (13, 1, 'bot-careful', 'playing', NULL);
INSERT INTO public.seats VALUES (14, 0, 'YVMYwWnr', 'waiting', NULL);
INSERT INTO public.tournaments VALUES (1, 'nI2dqbxtQlv7SbJg', 'Tournament of 2026-12-25', 'playing', 7, 'YVMYwWnr', '2026-12-25 17:01:44.632859+00', NULL, '2026-12-25 17:01:44.689253+00', NULL, NULL, true, 4, 2, 30, 1, 6, 4, 6, NULL, 'bf4be546bc96b2afb248f0c3eb0da0ae', '{"lives":1,"allow_bust":true,"floor_at_zero":false,"redeal":true}', '[{"id":"YVMYwWnr","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218106.0406697},{"id":"bot-careful","bot":true,"withdrawn":false,"must_resign":false,"playing":2,"unopened":2,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218106.1599467},{"id":"kWF0ynIl","bot":false,"withdrawn":false,"must_resign":false,"playing":1,"unopened":5,"timeouts":0,"timeouts_in_a_row":0,"pace":0.0,"last_opened":1798218106.1599467}]', '["kWF0ynIl"]', '[]', '[]', '{"outlasted":[[0,0,0],[2,0,2],[0,0,0]],"games":[2,4,2],"squares":[0,4,0]}', '497');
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
