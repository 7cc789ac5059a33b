// The one renderer for every game's table view: grids of glyphs, and labelled rows.
import { element } from './dom.js';

const LARGE_GRID = 12; // columns beyond which a grid is a map, drawn small

function mark(tag, glyph, role, roles) {
  const cell = element(tag, 'mark', glyph);
  cell.style.setProperty('--role', roles[role]?.colour ?? '#000');
  return cell;
}

function drawGrid({ title, lettered, cells, key }, roles) {
  const entries = new Map(key.map(([glyph, role, meaning]) => [glyph, { role, meaning }]));
  const width = cells[0]?.length ?? 0;
  const table = element('table', width > LARGE_GRID ? 'grid map' : 'grid');
  table.style.setProperty('--columns', width);
  table.setAttribute('aria-label', title);
  if (lettered) {
    const numbers = Array.from({ length: width }, (_, x) => element('th', '', String(x + 1)));
    table.append(element('tr', '', element('th'), ...numbers));
  }
  cells.forEach((text, y) => {
    const row = element('tr');
    if (lettered) row.append(element('th', '', String.fromCharCode(65 + y)));
    for (const glyph of text) {
      const entry = entries.get(glyph);
      const cell = entry ? mark('td', glyph, entry.role, roles) : element('td');
      if (entry) cell.title = cell.ariaLabel = entry.meaning;
      row.append(cell);
    }
    table.append(row);
  });
  const legend = key.map(([glyph, role, meaning]) =>
    element('li', '', mark('span', glyph, role, roles), meaning),
  );
  const caption = element('figcaption', '', title);
  return element('figure', '', caption, table, element('ul', 'key', ...legend));
}

export function drawTable({ title, grids, rows }, roles) {
  const facts = rows.map(([label, text]) =>
    element('div', '', element('dt', '', label), element('dd', '', text)),
  );
  return [
    element('h2', '', title),
    element('div', 'grids', ...grids.map((grid) => drawGrid(grid, roles))),
    element('dl', '', ...facts),
  ];
}
