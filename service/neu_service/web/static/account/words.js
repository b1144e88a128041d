// What is said about a name and its token, in English and Japanese.

import { counted, phrasebook } from "../viewer/language.js";
import { sitePhrases } from "../words.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  name: ["Your name", "あなたの名前"],
  animals: [
    ["Otter", "Heron", "Fox", "Crane", "Badger", "Carp"],
    ["カワウソ", "サギ", "キツネ", "ツル", "タヌキ", "コイ"],
  ],
  aboutName: [
    "There is no password. This browser gets a token for the name: tap your name later to keep a copy.",
    "パスワードはありません。代わりにトークンがこのブラウザに保存されます。あとで名前をタップして控えてください。",
  ],
  registrationKey: ["Registration key", "登録キー"],
  haveToken: ["I have a token", "トークンを持っている"],
  token: ["Token", "トークン"],
  amNew: ["I am new here", "はじめて参加する"],
  ifInvited: [
    (names) =>
      `If you are ${names.length ? names.join(" or ") : "invited"}, sign in with your token.`,
    (names) =>
      `${names.length ? `${names.join("、")} ご本人` : "招待された人"}は、トークンでログインしてください。`,
  ],
  aboutFindingToken: [
    "To copy it, tap your name on the device where you play.",
    "トークンは、いつもの端末で自分の名前をタップするとコピーできます。",
  ],
  aboutLostToken: [
    "If a token is lost, whoever runs this server can make a new one.",
    "トークンをなくしたときは、サーバーの管理者が再発行できます。",
  ],
  tryAgainAs: [(name) => `Try again as ${name}`, (name) => `${name} でもう一度試す`],
  forgetToken: ["Forget this token", "このトークンを消す"],
  forgetTitle: ["Forget this token?", "このトークンを消しますか？"],
  signIn: ["Sign in", "ログイン"],

  notKept: [
    "Only this browser has the token to your name. Keep a copy, or you may lose the name.",
    "名前のトークンはこのブラウザにしかありません。控えておかないと、名前を失うことがあります。",
  ],
  keepToken: ["Keep my token", "トークンを控える"],
  aboutToken: [
    "Your token is the only key to this name. With a copy you can play from another device, or with the SDK.",
    "トークンは、この名前を使うための唯一の鍵です。控えがあれば、別の端末や SDK からも遊べます。",
  ],
  aboutLosing: [
    "A browser can forget it: Safari does after seven days away.",
    "ブラウザから消えることがあります（Safari は7日間開かないと消去します）。",
  ],
  copyToken: ["Copy token", "トークンをコピー"],
  saveToken: ["Save as a file", "ファイルに保存"],
  tokenFile: [
    (name, site, token) => `The token of ${name} at ${site}\nKeep it secret.\n\n${token}\n`,
    (name, site, token) =>
      `${site} での ${name} のトークン\n他人に見せないでください。\n\n${token}\n`,
  ],

  replaceToken: ["Replace token", "トークンを再発行"],
  replaceTitle: ["Replace your token?", "トークンを再発行しますか？"],
  aboutReplacing: [
    "Do this if someone else has seen it. The old one stops working at once, on your other devices and in your bots too.",
    "他人に知られたときに使います。古いトークンは、ほかの端末やボットでもすぐに使えなくなります。",
  ],
  replaced: ["You have a new token. Keep a copy of it.", "再発行しました。控えを取ってください。"],

  signOut: ["Sign out", "ログアウト"],
  signOutTitle: ["Sign out?", "ログアウトしますか？"],
  aboutSigningOut: [
    "This browser will forget your token. Without a copy, you cannot come back to this name.",
    "このブラウザからトークンを消します。控えがないと、この名前には戻れません。",
  ],
  gamesGoOn: [
    (n) => `You are still in ${counted(n, "game")}. Any clock keeps running.`,
    (n) => `対戦中のゲームが${n}件あります。持ち時間は止まりません。`,
  ],
  stay: ["Stay signed in", "ログインしたままにする"],
};

export const say = phrasebook({ ...sitePhrases, ...phrases });
