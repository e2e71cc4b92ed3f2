// The entry point for tables with other people.
import "./table.js";
import "./room.js";
import "../chat/chat.js";
import "../friends/refusals.js";
import "../moderation/moderation.js";

if (document.getElementById("voice")) import("../voice/voice.js");
