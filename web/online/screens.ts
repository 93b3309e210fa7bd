// The screens that need a server. They form one bundle, which loads when the first is opened.
export { Account } from "./account/Account";
export { Daily } from "./daily/Daily";
export { NewDaily } from "./daily/NewDaily";
export { Friend } from "./lobby/Friend";
export { Leaders } from "./lobby/Leaders";
export { Lobby } from "./lobby/Lobby";
export { Pairing } from "./lobby/Pairing";
export { OperatorsWord } from "./moderation/OperatorsWord";
export { Operator } from "./moderation/operator/Operator";
export * from "./people/screens";
export { Store } from "./store/Store";
export { OnlineResultFooter } from "./table/OnlineResultFooter";
export { Table } from "./table/Table";
export { Organise } from "./tournament/Organise";
export { Tournament } from "./tournament/Tournament";
export { Tournaments } from "./tournament/Tournaments";
