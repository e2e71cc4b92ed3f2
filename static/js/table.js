import "./actions.js";
import "./dialogs.js";
import "./forms.js";
import "./keyboard.js";
import "./notices.js";
import "./signals.js";
