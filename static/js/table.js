import "./actions.js";
import "./aids.js";
import "./dialogs.js";
import "./fair-deal.js";
import "./forms.js";
import "./keyboard.js";
import "./notices.js";
import "./signals.js";
