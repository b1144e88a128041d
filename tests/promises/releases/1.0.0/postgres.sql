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
    snapshot text
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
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
    rating double precision NOT NULL
);
CREATE TABLE public.rate_counts (
    minute bigint NOT NULL,
    key text NOT NULL,
    count integer NOT NULL
);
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
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN number SET DEFAULT nextval('public.notices_number_seq'::regclass);
INSERT INTO public.games VALUES (1, 'fmizTeVyN1wrHQTg', 1, 'waiting', 1, 'eACHOOfR', '2026-12-25 04:40:50.988898+00', NULL, false, false, 3, true, false, true, '7322f8f3b2f96a0b0955d05c742fcb45f51024ac700267437602ae3d8f655345', false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 04:40:50.988898+00', '[0,0,0]', '[["eACHOOfR","ada",false],null,["bot-careful","careful",true]]', NULL);
INSERT INTO public.games VALUES (2, 'gSmaijUPJZvbMpAK', 1, 'cancelled', 2, 'eACHOOfR', '2026-12-25 04:40:51.001231+00', NULL, false, false, 3, true, false, true, 'f785db7b89a261940eebcb2832d3f25ca8c0824253690aecb12cf9f73bce0d31', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["eACHOOfR","ada",false],null]', NULL);
INSERT INTO public.games VALUES (3, 'xJyvmkIH1EHfXuUb', 1, 'finished', 17, 'eACHOOfR', '2026-12-25 04:40:51.01489+00', '2026-12-25 04:40:51.018191+00', false, false, 1, true, false, true, 'b581f2c68a3e8e21b60a079562784f8fd7b9617e2592ce2076b5530cb5c51679', false, NULL, NULL, NULL, NULL, NULL, NULL, '[0,0]', '[["bot-careful","careful",true],["bot-random","random",true]]', '{"version":1,"step":16,"round":1,"total":102,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[1,0],"out":[1],"hands":["1 4 5",""],"pile":"7 DOUBLE 2 101 50 2 6 SHOT 101 8 -10 3 4 8 9 -10 101 9 5 10 2 1 7 PASS 101 3 -1 DOUBLE TURN PASS PASS 101 -10 10 TURN 6 5","discards":"6 10 10 TURN 4 50 9 10 -1 3 TURN PASS SHOT -10 10 1 7 8","reshuffles":0,"plays":"0:6 1:10 0:10 1:TURN 0:4 1:50 0:9 1:10 0:-1 1:3 0:TURN 1:PASS 0:SHOT:1 1:-10 0:10 1:1","last_round":null}');
INSERT INTO public.games VALUES (4, 'O3kB6iTEEPBiOTkH', 1, 'playing', 15, 'eACHOOfR', '2026-12-25 04:40:51.031604+00', NULL, true, false, 2, false, true, false, 'kept', true, NULL, NULL, NULL, 'eACHOOfR', '2026-12-25 04:40:51.094866+00', NULL, '[0,0]', '[["eACHOOfR","ada",false],["bot-expert","expert",true]]', '{"version":1,"step":14,"round":2,"total":0,"direction":1,"turn":0,"cards_owed":1,"may_draw":null,"lives":[1,2],"out":[],"hands":["7 10 50","4 -10 TURN"],"pile":"6 4 7 101 PASS 7 2 9 9 5 10 2 5 8 8 10 8 -10 PASS TURN 10 3 101 -1 1 1 9 SHOT 101 SHOT 5 6 PASS 10 4 DOUBLE -10 3","discards":"2 3 1 50 6 -1 101 101 DOUBLE TURN -10 10 TURN PASS","reshuffles":0,"plays":"","last_round":[0,101,"1:2 0:3 1:1 0:50 1:6 0:-1 1:101 0:101 1:DOUBLE 0:TURN 1:-10 1:10 0:TURN 1:PASS"]}');
INSERT INTO public.games VALUES (5, 'nghbcMRXovDM3hYi', 1, 'playing', 4, 'eACHOOfR', '2026-12-25 04:40:51.10112+00', NULL, false, false, 3, true, false, true, 'duel-24892', true, 0, 1, NULL, 'eACHOOfR', '2026-12-25 04:40:52.123813+00', '2026-12-25 04:40:53.123813+00', '[1,0]', '[["eACHOOfR","ada",false],["J9SwGmlj","ボブ",false]]', '{"version":1,"step":2,"round":1,"total":13,"direction":1,"turn":0,"cards_owed":1,"may_draw":1,"lives":[3,3],"out":[],"hands":["2 SHOT DOUBLE","7 9"],"pile":"6 8 -1 1 5 101 8 8 TURN 101 50 TURN 2 TURN 7 9 PASS 7 PASS TURN -10 50 DOUBLE -10 10 101 10 1 6 101 5 10 -10 10 -10 9 6 3 PASS 3 PASS 10 101 4 2 4 5 1 -1 4 SHOT","discards":"10 3","reshuffles":0,"plays":"0:10 1:3","last_round":null}');
INSERT INTO public.games VALUES (6, 'OdnVrRoO1DAVAz7v', 1, 'finished', 3, NULL, '2026-12-25 04:40:52.132427+00', '2026-12-25 04:40:52.146292+00', false, true, 3, true, false, true, '0d949eea1ade9669656d73f93aa408da64a84f06e0666825a0e889614c7e5583', false, NULL, 30, NULL, NULL, NULL, NULL, '[0,0]', '[["eACHOOfR","ada",false],["J9SwGmlj","ボブ",false]]', '{"version":1,"step":1,"round":1,"total":0,"direction":1,"turn":null,"cards_owed":1,"may_draw":null,"lives":[3,0],"out":[1],"hands":["2 6 PASS",""],"pile":"3 50 9 SHOT PASS 5 -1 -10 PASS 101 TURN 10 6 3 4 1 3 7 -10 10 PASS TURN -10 9 10 10 101 8 8 101 SHOT DOUBLE 8 7 10 4 2 5 101 TURN 1 7 6 4 101 1 9 -10 50 5 2 DOUBLE","discards":"10 -1 TURN","reshuffles":0,"plays":"","last_round":null}');
INSERT INTO public.games VALUES (7, 'gIuhAGsrzplxkGNF', 1, 'waiting', 1, NULL, '2026-12-25 04:40:52.155625+00', NULL, false, true, 3, true, false, true, '4b872ccef9678c9e7bd0f9176f036012760fcfda6d636bd7021fc5724e96ddc7', false, NULL, 30, '2', NULL, NULL, '2026-12-26 04:40:52.155625+00', '[0,0]', '[["eACHOOfR","ada",false],null]', NULL);
INSERT INTO public.moves VALUES (3, 1, 1, 0, 'play', '6', NULL, true, 6, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 2, 1, 1, 'play', '10', NULL, true, 16, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 3, 1, 0, 'play', '10', NULL, true, 26, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 4, 1, 1, 'play', 'TURN', NULL, true, 26, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 5, 1, 0, 'play', '4', NULL, true, 30, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 6, 1, 1, 'play', '50', NULL, true, 80, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 7, 1, 0, 'play', '9', NULL, true, 89, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 8, 1, 1, 'play', '10', NULL, true, 99, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 9, 1, 0, 'play', '-1', NULL, true, 98, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 10, 1, 1, 'play', '3', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 11, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 12, 1, 1, 'play', 'PASS', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 13, 1, 0, 'play', 'SHOT', 1, true, 101, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 14, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 15, 1, 0, 'play', '10', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (3, 16, 1, 1, 'play', '1', NULL, true, 102, 1, false, '2026-12-25 04:40:51.018191+00');
INSERT INTO public.moves VALUES (4, 1, 1, 1, 'play', '2', NULL, true, 2, NULL, false, '2026-12-25 04:40:51.032372+00');
INSERT INTO public.moves VALUES (4, 2, 1, 0, 'play', '3', NULL, true, 5, NULL, false, '2026-12-25 04:40:51.043562+00');
INSERT INTO public.moves VALUES (4, 3, 1, 1, 'play', '1', NULL, true, 6, NULL, false, '2026-12-25 04:40:51.043562+00');
INSERT INTO public.moves VALUES (4, 4, 1, 0, 'play', '50', NULL, true, 56, NULL, false, '2026-12-25 04:40:51.054441+00');
INSERT INTO public.moves VALUES (4, 5, 1, 1, 'play', '6', NULL, true, 62, NULL, false, '2026-12-25 04:40:51.054441+00');
INSERT INTO public.moves VALUES (4, 6, 1, 0, 'play', '-1', NULL, true, 61, NULL, false, '2026-12-25 04:40:51.063736+00');
INSERT INTO public.moves VALUES (4, 7, 1, 1, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.063736+00');
INSERT INTO public.moves VALUES (4, 8, 1, 0, 'play', '101', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.07259+00');
INSERT INTO public.moves VALUES (4, 9, 1, 1, 'play', 'DOUBLE', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.07259+00');
INSERT INTO public.moves VALUES (4, 10, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.082868+00');
INSERT INTO public.moves VALUES (4, 11, 1, 1, 'play', '-10', NULL, true, 91, NULL, false, '2026-12-25 04:40:51.082868+00');
INSERT INTO public.moves VALUES (4, 12, 1, 1, 'play', '10', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.082868+00');
INSERT INTO public.moves VALUES (4, 13, 1, 0, 'play', 'TURN', NULL, true, 101, NULL, false, '2026-12-25 04:40:51.094866+00');
INSERT INTO public.moves VALUES (4, 14, 1, 1, 'play', 'PASS', NULL, true, 101, 0, false, '2026-12-25 04:40:51.094866+00');
INSERT INTO public.moves VALUES (5, 1, 1, 0, 'play', '10', NULL, true, 10, NULL, true, '2026-12-25 04:40:52.113105+00');
INSERT INTO public.moves VALUES (5, 2, 1, 1, 'play', '3', NULL, false, 13, NULL, false, '2026-12-25 04:40:52.123813+00');
INSERT INTO public.moves VALUES (6, 1, 1, 1, 'resign', NULL, NULL, NULL, 0, NULL, false, '2026-12-25 04:40:52.146292+00');
INSERT INTO public.neu_version VALUES ('0001');
INSERT INTO public.players VALUES ('bot-expert', 'expert', 'expert', true, NULL, '2026-12-25 04:40:50.941972+00', 0, 0, 0, 1200, 100, 1000);
INSERT INTO public.players VALUES ('bot-careful', 'careful', 'careful', true, NULL, '2026-12-25 04:40:50.941956+00', 1, 1, 0, 1200, 100, 1000);
INSERT INTO public.players VALUES ('bot-random', 'random', 'random', true, NULL, '2026-12-25 04:40:50.941929+00', 1, 0, 0, 1200, 100, 1000);
INSERT INTO public.players VALUES ('J9SwGmlj', 'ボブ', 'ボブ', false, '89c2cebeab6f34de8b197a19e71dbfafad9dd949bce7665a8e5abde2351b7b3a', '2026-12-25 04:40:50.980664+00', 1, 0, 1, 1177.6963418373387, 98.88555134970655, 979.9252391379256);
INSERT INTO public.players VALUES ('eACHOOfR', 'ada', 'ada', false, 'ec4fda636c8db85e3d67b86fe73d850fcd17fcd04c8d60f3ba601645ef0b78d6', '2026-12-25 04:40:50.975852+00', 1, 1, 1, 1222.3036581626613, 98.88555134970655, 1024.5325554632482);
INSERT INTO public.rate_counts VALUES (29969560, 'register 127.0.0.1', 2);
INSERT INTO public.rate_counts VALUES (29969560, 'create J9SwGmlj', 1);
INSERT INTO public.rate_counts VALUES (29969560, 'create eACHOOfR', 7);
INSERT INTO public.receipts VALUES ('eACHOOfR', 'old', 'c7db86c79f160b27f85a2bf2b32209118f7cd53fc800eca4dd01fc6f37d4e52b', 'fmizTeVyN1wrHQTg', '2026-12-25 04:40:50.98899+00');
INSERT INTO public.seats VALUES (1, 0, 'eACHOOfR', 'waiting', NULL);
INSERT INTO public.seats VALUES (1, 2, 'bot-careful', 'waiting', NULL);
INSERT INTO public.seats VALUES (2, 0, 'eACHOOfR', 'cancelled', NULL);
INSERT INTO public.seats VALUES (3, 0, 'bot-careful', 'finished', 1);
INSERT INTO public.seats VALUES (3, 1, 'bot-random', 'finished', 2);
INSERT INTO public.seats VALUES (4, 0, 'eACHOOfR', 'playing', NULL);
INSERT INTO public.seats VALUES (4, 1, 'bot-expert', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 0, 'eACHOOfR', 'playing', NULL);
INSERT INTO public.seats VALUES (5, 1, 'J9SwGmlj', 'playing', NULL);
INSERT INTO public.seats VALUES (6, 0, 'eACHOOfR', 'finished', 1);
INSERT INTO public.seats VALUES (6, 1, 'J9SwGmlj', 'finished', 2);
INSERT INTO public.seats VALUES (7, 0, 'eACHOOfR', 'waiting', NULL);
SELECT pg_catalog.setval('public.games_number_seq', 7, true);
SELECT pg_catalog.setval('public.notices_number_seq', 1, false);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_number, step);
ALTER TABLE ONLY public.neu_version
    ADD CONSTRAINT neu_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rate_counts
    ADD CONSTRAINT rate_counts_pkey PRIMARY KEY (minute, key);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_number, seat);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);
CREATE INDEX games_by_match ON public.games USING btree (match_key, number) WHERE (match_key IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, number);
CREATE INDEX games_by_turn ON public.games USING btree (turn_player_id, turn_since, number) WHERE (turn_player_id IS NOT NULL);
CREATE UNIQUE INDEX players_by_name ON public.players USING btree (name_key, bot);
CREATE INDEX players_by_rating ON public.players USING btree (rating, id) WHERE (matches_played > 0);
CREATE UNIQUE INDEX players_by_token ON public.players USING btree (token_hash);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id, game_number);
CREATE INDEX seats_by_player_and_status ON public.seats USING btree (player_id, status, game_number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_creator_id_fkey FOREIGN KEY (creator_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_number_fkey FOREIGN KEY (game_number) REFERENCES public.games(number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
