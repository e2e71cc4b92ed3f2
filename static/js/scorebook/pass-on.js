// Draws a ranking's top ten as a picture, and hands it to the share sheet or saves it.
// The browser draws it because its fonts know every script in which a name may be written.
import "../common/sharing.js";

const WIDTH = 1080, MARGIN = 90, HEAD = 250, ROW = 84;
const MEDALS = ["#f5c84c", "#cfd3d6", "#dfa56f"];
const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif';

function draw(title, subtitle, rows) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEAD + ROW * rows.length + MARGIN });
  const pen = canvas.getContext("2d");
  const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
  function write(text, x, y, room, { size = 44, weight = 400, family = "system-ui, sans-serif", align = "left", colour = "#241f18" } = {}) {
    pen.font = `${weight} ${size}px ${family}`;
    const fitting = Math.max(size * Math.min(1, room / pen.measureText(text).width), size * 0.6);
    Object.assign(pen, { font: `${weight} ${fitting}px ${family}`, textAlign: align, textBaseline: "middle", fillStyle: colour });
    pen.fillText(text, x, y, room);
  }

  fill("#1f6b4c", 0, 0, WIDTH, canvas.height);
  fill("#fffdf7", 40, HEAD - 20, WIDTH - 80, canvas.height - HEAD - 20);
  write(title, WIDTH / 2, subtitle ? 95 : 120, WIDTH - MARGIN, { size: 76, weight: 700, family: SERIF, align: "center", colour: "#fff" });
  write(subtitle, WIDTH / 2, 175, WIDTH - MARGIN, { size: 40, align: "center", colour: "#fff" });
  rows.forEach(([rank, name, total], index) => {
    const top = HEAD + ROW * index, y = top + ROW / 2, weight = rank <= MEDALS.length ? 700 : 400;
    if (index) fill("#d9ceb6", MARGIN - 20, top, WIDTH - 2 * MARGIN + 40, 2);
    pen.fillStyle = MEDALS[rank - 1] ?? "transparent";
    pen.beginPath();
    pen.arc(MARGIN + 16, y, 33, 0, 2 * Math.PI);
    pen.fill();
    write(String(rank), MARGIN + 16, y, 60, { weight, align: "center" });
    write(name, MARGIN + 76, y, 590, { weight });
    write(total, WIDTH - MARGIN + 10, y, 220, { weight: 700, align: "right" });
  });
  return canvas;
}

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "ranking-picture") return;
  const { title, subtitle } = target.dataset, rows = JSON.parse(document.getElementById("top-rows").textContent);
  const picture = await new Promise((resolve) => draw(title, subtitle, rows).toBlob(resolve));
  const files = [new File([picture], "jass.png", { type: picture.type })];
  if (navigator.canShare?.({ files })) return navigator.share({ files }).catch(() => {});
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(picture), download: files[0].name }).click();
});
