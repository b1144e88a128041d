// Every refusal in English and Japanese, by its `cause` or else its `code`.

import { dateAndTime, grouped } from "../lists/formats.js";
import { counted, phrasebook } from "../viewer/language.js";
import { say as site } from "../words.js";

/** @param {string[]} names */
const inEnglish = (names) => names.map((name) => `“${name}”`).join(", ");
/** @param {string[]} names */
const inJapanese = (names) => names.map((name) => `「${name}」`).join("");

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  // The pages' own.
  unknown: [
    "That did not work. Reload the page, and try again.",
    "うまくいきませんでした。ページを再読み込みして、もう一度お試しください。",
  ],
  gate: [
    "This site's sign-on has run out. Reload the page to sign on again.",
    "サイトのログインの期限が切れました。ページを再読み込みしてください。",
  ],
  not_loaded: [
    "This page could not be loaded. Reload it to try again.",
    "ページを読み込めませんでした。再読み込みしてください。",
  ],
  wrong_token: ["The server does not know that token.", "そのトークンは無効です。"],
  missing: ["Fill this in.", "入力してください。"],
  bad_date: ["Give a whole date, or none.", "日付を最後まで入力するか、空欄にしてください。"],
  bad_time: [
    "Give both a date and a time, or neither.",
    "日付と時刻の両方を入力するか、空欄にしてください。",
  ],
  perhaps: [
    ({ names }) => `Did you mean ${names.join(" or ")}?`,
    ({ names }) => `もしかして：${names.join("、")}`,
  ],

  // Codes.
  unavailable: [
    "The server isn't answering. Try again in a moment.",
    "サーバーが応答しません。しばらくしてからお試しください。",
  ],
  internal_error: [
    "The server has a fault. Tell whoever runs it.",
    "サーバーに不具合があります。管理者に知らせてください。",
  ],
  request_timeout: [
    "The connection is too slow. Try again.",
    "通信に時間がかかりすぎました。もう一度お試しください。",
  ],
  too_large: ["That is too much to send at once.", "一度に送るには大きすぎます。"],
  url_too_long: ["This address is too long.", "アドレスが長すぎます。"],
  headers_too_large: [
    "Delete this site's cookies, and try again.",
    "このサイトのクッキーを削除して、もう一度お試しください。",
  ],
  too_many: [
    ({ wait }) => `Too many requests. Try again in ${counted(wait || 1, "second")}.`,
    ({ wait }) => `リクエストが多すぎます。${wait || 1}秒後にもう一度お試しください。`,
  ],
  unauthenticated: ["Pick a name first.", "先に名前を決めてください。"],
  forbidden: ["That is not yours to do.", "その操作はできません。"],
  not_found: ["There is no such page.", "ページが見つかりません。"],
  invalid_request: ["This is not a value that can be used.", "この値は使えません。"],
  name_taken: [
    "That name is taken. Try another, or if it is yours, sign in with your token.",
    "その名前はすでに使われています。別の名前にするか、ご本人ならトークンでログインしてください。",
  ],
  not_seated: ["You have no seat at this table.", "このテーブルにあなたの席はありません。"],
  not_your_turn: ["It is not your turn.", "あなたの番ではありません。"],
  stale_step: ["The game moved on before that arrived.", "その操作が届く前にゲームが進みました。"],
  no_draw_open: ["It is too late to draw.", "もう引けません。"],
  card_not_in_hand: ["You do not hold that card.", "そのカードは手札にありません。"],
  double_on_double: ["A DOUBLE cannot answer a DOUBLE.", "ダブルにダブルでは返せません。"],
  bad_target: ["That seat cannot be chosen.", "その席は指名できません。"],
  over_limit: [
    "At this table no card may pass 101.",
    "このテーブルでは101を超えるカードは出せません。",
  ],
  game_not_started: ["The game has not started.", "ゲームはまだ始まっていません。"],
  game_started: ["The game has already started.", "ゲームはすでに始まっています。"],
  game_not_finished: ["The game is not finished.", "ゲームはまだ終わっていません。"],
  game_over: ["The game is over.", "ゲームは終了しています。"],
  tournament_started: ["The tournament has already started.", "大会はすでに始まっています。"],
  tournament_over: ["The tournament is over.", "大会は終了しています。"],
  tournament_full: ["The tournament is full.", "大会は満員です。"],
  too_few_entrants: ["Too few have entered.", "参加者が足りません。"],

  // Causes.
  banned: [
    "This player is banned. Ask whoever runs the server.",
    "このプレイヤーは利用停止になっています。サーバーの管理者に聞いてください。",
  ],
  no_such_game: ["There is no such game on this server.", "このゲームは見つかりません。"],
  no_such_tournament: ["There is no such tournament on this server.", "この大会は見つかりません。"],
  no_such_player: ["There is no such player on this server.", "このプレイヤーは見つかりません。"],
  no_such_invitation: ["That invitation no longer stands.", "この招待はもう有効ではありません。"],
  registration_key: [
    "This server takes new players only with the right key. Ask whoever runs it.",
    "このサーバーでは正しい登録キーが必要です。管理者に聞いてください。",
  ],
  creator_only: ["Only whoever created it can do that.", "その操作は作成した人だけができます。"],
  seats_kept: ["The free seats are kept for others.", "空いている席は予約されています。"],
  already_in: ["You have already accepted.", "すでに参加しています。"],
  not_stuck_yet: [
    ({ at }) => `For now only the host can. If nothing changes, you can from ${dateAndTime(at)}.`,
    ({ at }) => `いまはホストだけができます。動きがなければ ${dateAndTime(at)} からできます。`,
  ],
  out_of_game: ["You are out of this game.", "このゲームからは脱落しています。"],
  clock_too_short: [
    ({ seconds }) => `Only the host can set a clock of under ${site.duration(seconds)}.`,
    ({ seconds }) => `${site.duration(seconds)}より短い持ち時間は、ホストだけが設定できます。`,
  ],
  clock_too_long: [
    ({ seconds }) => `It is your turn, so the clock may be ${site.duration(seconds)} at most.`,
    ({ seconds }) => `あなたの番なので、持ち時間は${site.duration(seconds)}までです。`,
  ],
  has_clock: [
    ({ seconds }) => `The game already has a clock of ${site.duration(seconds)}.`,
    ({ seconds }) => `すでに${site.duration(seconds)}の持ち時間があります。`,
  ],
  not_invited: ["Only those who are invited can enter.", "招待された人だけが参加できます。"],
  removed: [
    "The creator has removed you from this tournament.",
    "主催者によって、この大会から外されています。",
  ],
  withdrawn: [
    "You are out of this tournament, and cannot return.",
    "この大会は棄権になっていて、復帰できません。",
  ],
  creator_plays: [
    "You play yourself, so you cannot remove an opponent after the start.",
    "自分も参加しているため、開始後に相手を外すことはできません。",
  ],
  creator_removed_someone: [
    "You have removed an entrant since the start, so you cannot play.",
    "開始後に参加者を外したため、自分は参加できません。",
  ],
  open_games: [
    ({ most }) => `You may have ${grouped(most)} unfinished games. Finish or leave one first.`,
    ({ most }) => `進行中のゲームは${grouped(most)}件までです。どれかを終えてからお試しください。`,
  ],
  open_tournaments: [
    ({ most }) => `You may have ${grouped(most)} open tournaments. Finish or cancel one first.`,
    ({ most }) =>
      `同時に開ける大会は${grouped(most)}件までです。どれかを終えるか中止してください。`,
  ],
  open_invitations: [
    ({ names, most }) =>
      `You have ${counted(most, "unanswered invitation")} to ${inEnglish(names)}. Cancel one, or wait.`,
    ({ names, most }) =>
      `${inJapanese(names)}への招待が${most}件、返事待ちです。取り消すか、返事を待ってください。`,
  ],
  tournaments_today: [
    ({ most, at }) =>
      `You may create ${grouped(most)} tournaments a day. Try again after ${dateAndTime(at)}.`,
    ({ most, at }) =>
      `大会は1日に${grouped(most)}件まで作れます。${dateAndTime(at)} 以降にお試しください。`,
  ],
  bot_games_today: [
    ({ most, at }) =>
      `Built-in bots may play each other ${grouped(most)} times a day. Try again after ${dateAndTime(at)}.`,
    ({ most, at }) =>
      `内蔵ボットどうしの対戦は1日${grouped(most)}戦までです。${dateAndTime(at)} 以降にお試しください。`,
  ],
  bot_games_at_once: [
    ({ most }) =>
      `Built-in bots may play each other ${grouped(most)} times a day. Ask for fewer games.`,
    ({ most }) =>
      `内蔵ボットどうしの対戦は1日${grouped(most)}戦までです。対戦数を減らしてください。`,
  ],
  bad_text: [
    ({ most }) => `Give 1 to ${most} characters that can be seen.`,
    ({ most }) => `表示できる文字を1〜${most}文字で入力してください。`,
  ],
  bad_number: [
    ({ least, most }) => `Give a whole number from ${grouped(least)} to ${grouped(most)}.`,
    ({ least, most }) => `${grouped(least)}〜${grouped(most)}の整数を入力してください。`,
  ],
  bad_list: [
    ({ most }) => `Give ${grouped(most)} at most.`,
    ({ most }) => `${grouped(most)}件までにしてください。`,
  ],
  unknown_players: [
    ({ names }) => `Nobody here is called ${inEnglish(names)}.`,
    ({ names }) => `${inJapanese(names)}というプレイヤーはいません。`,
  ],
  built_in_bots: [
    ({ names }) => `${inEnglish(names)}: a built-in bot is not invited. Choose it among the bots.`,
    ({ names }) =>
      `${inJapanese(names)}は内蔵ボットです。招待ではなく、ボットとして選んでください。`,
  ],
  banned_players: [
    ({ names }) => `${inEnglish(names)}: a banned player cannot be invited.`,
    ({ names }) => `${inJapanese(names)}は利用停止中のため、招待できません。`,
  ],
  seated_twice: [
    ({ names }) => `There is already a seat for ${inEnglish(names)}.`,
    ({ names }) => `${inJapanese(names)}の席はすでにあります。`,
  ],
  bad_start: [
    ({ at }) => `It is now ${dateAndTime(at)}. Give a time within the next year.`,
    ({ at }) => `いまは ${dateAndTime(at)} です。これから1年以内の時刻にしてください。`,
  ],
  too_many_entrants: [
    ({ most }) => `A tournament may have ${grouped(most)} entrants.`,
    ({ most }) => `大会の参加者は${grouped(most)}人までです。`,
  ],
  too_many_games: [
    ({ most }) => `A tournament may have ${grouped(most)} games in all.`,
    ({ most }) => `大会の対戦は全部で${grouped(most)}戦までです。`,
  ],
  too_few_players: [
    ({ least }) => `It takes at least ${least} players.`,
    ({ least }) => `${least}人以上が必要です。`,
  ],
};

const say = phrasebook(phrases);

/**
 * Word the first of these reasons that the pages know.
 * @param {(string | undefined)[]} reasons
 * @param {object} [values]
 * @returns {string}
 */
export function tellRefusal(reasons, values = {}) {
  const phrase = say[reasons.find((it) => it && Object.hasOwn(phrases, it)) ?? "unknown"];
  return typeof phrase === "function" ? phrase(values) : phrase;
}
