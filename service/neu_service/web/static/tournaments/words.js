// What the pages of tournaments say, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { counted, phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  aboutTournaments: [
    "Everyone meets everyone: an evening with friends, or a contest between bots. No rating changes.",
    "総当たり戦です。友だちとの集まりにも、ボットのコンテストにも使えます。レートは変わりません。",
  ],
  noTournaments: ["No tournaments yet.", "大会はまだありません。"],
  newTournament: ["New tournament", "大会を開く"],
  tournamentName: ["Name of the tournament", "大会の名前"],
  tournamentOf: [
    (day) => `Tournament of ${day.toLocaleDateString("en-GB", { dateStyle: "long" })}`,
    (day) => `${day.toLocaleDateString("ja", { dateStyle: "long" })}の大会`,
  ],
  playedBy: ["Played by", "参加者"],
  entrantKinds: [
    { people: "People", bots: "Bots" },
    { people: "人", bots: "ボット" },
  ],
  gamesPerPair: ["Games for each pair", "1組あたりの対戦数"],
  gamesAtOnce: ["Most games at once", "同時対戦数の上限"],
  builtInEntrants: ["Built-in bots that enter", "参加させる内蔵ボット"],
  playToo: ["I play too", "自分も参加する"],
  whoAndWhen: ["Who may enter, and when it starts", "参加できる人と開始時刻"],
  onlyInvited: [
    "Only these players, one to a line. Empty for anyone",
    "招待する人（1行に1人。空欄なら誰でも参加できます）",
  ],
  startTime: ["Start time. Empty to start it yourself", "開始時刻（空欄なら自分で開始します）"],
  allowLateEntry: ["Let players enter after the start", "開始後の途中参加を認める"],
  waitForAway: ["At the end, wait for those who are away", "最後に離席中の人を待つ時間"],
  listedTournament: ["Show in the list of tournaments", "大会一覧に公開する"],
  createTournament: ["Create", "作成する"],

  hostedBy: [(name) => `By ${name}`, (name) => `主催：${name}`],
  eachPairPlays: [(n) => `${counted(n, "game")} a pair`, (n) => `1組${n}戦`],
  roomFor: [(n) => `Room for ${n} in all`, (n) => `定員${n}人`],
  full: ["Full", "満員"],
  progress: ["Progress", "進行状況"],
  startsAt: [(time) => `Starts ${time}`, (time) => `${time} に開始`],
  startsWhenAnswered: [
    "Starts when all who are invited have answered",
    "招待された全員が答えると始まります",
  ],
  startsWhenTold: [
    (name) => `Waiting for ${name} to start it`,
    (name) => `${name} の開始を待っています`,
  ],
  startWhenReady: ["Start it when all have entered", "全員がそろったら開始してください"],
  winners: [
    (names) => `${names.join(" and ")} ${names.length > 1 ? "share first place" : "wins"}!`,
    (names) => `${names.join("、")} の${names.length > 1 ? "同点" : ""}優勝！`,
  ],
  manyWinners: [(n) => `${n} share first place!`, (n) => `${n}人が同点優勝！`],
  onlyOneLeft: [
    (name) => `It ended because only ${name} was left. No game counts, so nobody wins.`,
    (name) =>
      `残ったのが ${name} だけになり、終了しました。集計できる対戦がなく、優勝者はいません。`,
  ],
  noWinner: ["Nobody wins, because no game counts.", "集計できる対戦がなく、優勝者はいません。"],

  takeBreak: ["Take a break", "休憩する"],
  youAreAway: ["You are away, and get no new games.", "離席中です。新しい対戦は始まりません。"],
  awayAfterLoss: [
    "You lost a game on time, so you are away and get no new games.",
    "時間切れで負けたため、離席中になりました。新しい対戦は始まりません。",
  ],
  waitsForYou: [
    (time) => `Once the others cannot play on, the tournament waits ${time}, then withdraws you.`,
    (time) => `ほかの対戦がなくなってから${time}以内に戻らないと、棄権になります。`,
  ],
  comeBackBy: [
    (time) => `Come back by ${time}, or you are withdrawn and your results do not count.`,
    (time) => `${time} までに戻らないと棄権になり、結果は集計から外れます。`,
  ],
  namedAway: [
    (names) => `Waiting for ${names.join(", ")} to come back.`,
    (names) => `${names.join("、")} の復帰を待っています。`,
  ],
  manyAway: [
    (n) => `Waiting for ${n} entrants to come back.`,
    (n) => `離席中の${n}人の復帰を待っています。`,
  ],
  waitsUntil: [
    (time) => `Anyone who is not back by ${time} is withdrawn.`,
    (time) => `${time} までに戻らない人は棄権になります。`,
  ],

  linkForAll: ["Enter at this link", "このリンクから参加できます"],
  linkForGuests: ["The link for those who are invited", "招待された人のためのリンク"],
  enterBot: ["Enter a bot", "ボットで参加する"],
  aboutBotKey: [
    "If this server has a registration key, add:",
    "登録キーのあるサーバーでは、これも付けてください：",
  ],
  copyCommand: ["Copy command", "コマンドをコピー"],
  resumeBot: ["Run an entrant's bot", "参加中のボットを動かす"],
  enter: ["Enter", "参加する"],
  enterIfInvited: ["Enter, if invited", "参加する（招待された人のみ）"],
  oneAtATime: ["Play here, one game at a time", "ここで1戦ずつ対戦する"],
  declineEntry: ["Decline", "断る"],
  youAreIn: [
    "You are in. Keep this site open to be taken to your games.",
    "参加しました。このサイトを開いておくと、対戦に案内されます。",
  ],
  youAreInWithBot: [
    "You are in. Your games are left to your bot.",
    "参加しました。対戦はあなたのボットが行います。",
  ],
  needsEntrants: [
    (n) => `It takes ${n} entrants to start.`,
    (n) => `開始には${n}人の参加が必要です。`,
  ],
  toYourGame: ["Go to your game", "自分の対戦へ"],
  leadToGames: ["Take me to my games", "自分の対戦を自動で開く"],
  startTournament: ["Start", "開始する"],
  startTitle: ["Start now?", "いま開始しますか？"],
  aboutStartingShort: [
    (n) => `It would start without ${counted(n, "invited player")}.`,
    (n) => `まだ答えていない${n}人を待たずに開始します。`,
  ],
  aboutStartingEarly: [
    (time) => `It is set for ${time}. Those who have entered may not be there yet.`,
    (time) => `開始予定は ${time} です。参加者がまだ来ていないかもしれません。`,
  ],
  aboutStarting: [
    (n) => `It starts with ${n} entrants, and nobody can enter after that.`,
    (n) => `${n}人で開始します。その後は参加できません。`,
  ],
  aboutStartingOpen: [
    (n) => `It starts with ${n} entrants. Others can still enter late.`,
    (n) => `${n}人で開始します。途中参加もできます。`,
  ],
  notYet: ["Not yet", "まだ待つ"],
  withdraw: ["Withdraw", "棄権する"],
  withdrawTitle: ["Withdraw?", "棄権しますか？"],
  declineTitle: ["Decline?", "招待を断りますか？"],
  aboutWithdrawing: [
    "You lose your open games, and your results count for nobody. There is no way back.",
    "進行中の対戦は負けになり、これまでの結果は集計から外れます。元には戻せません。",
  ],
  aboutLeavingEarly: ["It may start without you.", "あなた抜きで大会が始まることがあります。"],
  aboutTooFew: [
    "Too few would be left, so this cancels the tournament for everyone.",
    "人数が足りなくなるため、大会そのものが中止になります。",
  ],
  stayIn: ["Stay in", "続ける"],
  remove: ["Remove", "外す"],
  removeNamed: [(name) => `Remove ${name}`, (name) => `${name} を外す`],
  removeSomeone: ["Remove an entrant", "参加者を外す"],
  removeTitle: [(name) => `Remove ${name}?`, (name) => `${name} を外しますか？`],
  aboutRemoving: ["This player cannot enter again.", "外された人は、もう参加できません。"],
  aboutRemovingLate: [
    "This entrant loses its open games, and its results count for nobody. There is no way back.",
    "この参加者の進行中の対戦は負けになり、これまでの結果は集計から外れます。元には戻せません。",
  ],
  callOff: ["Cancel the tournament", "大会を中止する"],
  callOffTitle: ["Cancel this tournament?", "大会を中止しますか？"],
  aboutCallingOff: [
    "Its open games end, and the standings stay as they are.",
    "進行中の対戦は中止され、順位はいまのまま残ります。",
  ],
  keepTournament: ["Keep it", "続ける"],

  entrant: ["Entrant", "参加者"],
  gamesPlayed: ["Games", "対戦"],
  builtIn: ["built-in", "内蔵"],
  withdrawn: ["Withdrawn", "棄権"],
  whyOut: [
    { withdrew: "Withdrew", removed: "Removed", absent: "Stayed away", banned: "Banned" },
    { withdrew: "棄権", removed: "主催者が除外", absent: "戻らず棄権", banned: "利用停止" },
  ],
  away: ["Away", "離席中"],
  lostOnTime: [(n) => `${n} lost on time`, (n) => `時間切れ負け${n}`],
  lateMoves: [(n) => counted(n, "late move"), (n) => `時間切れ${n}手`],
  resignedGames: [(n) => `${n} resigned`, (n) => `投了${n}`],
  interval: ["95% interval", "95%信頼区間"],
  fromTo: [(low, high) => `From ${low} to ${high}`, (low, high) => `${low}〜${high}`],
  scoreAgainst: [
    (name, other, score) => `${name} against ${other}: ${score}`,
    (name, other, score) => `${name} の ${other} に対するスコア：${score}`,
  ],
  aboutInterval: [
    "The share of meetings won, with its 95% interval",
    "相手より長く残った割合と、その95%信頼区間",
  ],
  aboutCross: [
    "A row's score against row 1, 2 and so on. A cell leads to its games",
    "上から1、2、3…番目の相手に対するスコア。マスから対戦を開けます",
  ],
  crossIsRight: ["Swipe for the cross-table →", "右に対戦表があります →"],
  columnsShown: ["Against places", "表示する相手の順位"],
  underWay: ["Under way", "進行中の対戦"],
  noneUnderWay: ["None at the moment.", "いまはありません。"],
  downloadCsv: ["Standings as CSV", "順位表（CSV）"],
  allGames: ["All its games", "すべての対戦"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
