// The table of domains.

const MOST_ROWS = 150;
const MOST_VALUES_LISTED = 26;

/** The rows on show, by variable. Each is drawn again only when what it shows has changed. */
let rowsShown = new Map();

function sizeTable() {
  const sample = variables.slice(0, MOST_ROWS);
  const name = clamp(Math.max(...sample.map(variable => variable.name.length)), 2, 20) * 0.74;
  const widthOf = variable => variable.declared.size > MOST_VALUES_LISTED ? 16
    : variable.declared.first(MOST_VALUES_LISTED).reduce((sum, value) => sum + 1.3 + 0.6 * variable.label(value).length, 0);
  byId('domains').style.setProperty('--name', `${name}em`);
  byId('domains').style.setProperty('--row', `${0.85 * (name + Math.max(...sample.map(widthOf), 0)) + 2}em`);
}

function chipsOf(x, moment) {
  const variable = variables[x];
  if (variable.declared.size <= MOST_VALUES_LISTED) {
    return variable.declared.first(MOST_VALUES_LISTED).map(value => [moment.fate(x, value), variable.label(value)]);
  }
  const [now, before] = [moment.now.domains[x], moment.before.domains[x]];
  const regained = now.minus(before);
  return [[moment.now.isAssigned(x) ? 'chosen' : 'possible', now.minus(regained)], ['lost', before.minus(now)], ['back', regained]]
    .filter(([, values]) => values.size > 0)
    .map(([fate, values]) => [fate, variable.list(values, 5)]);
}

function rowOf(x, moment) {
  const chips = chipsOf(x, moment);
  const role = moment.role(x);
  const looks = JSON.stringify([role, chips]);
  if (rowsShown.get(x)?.looks === looks) return rowsShown.get(x);
  const row = rowsShown.get(x)?.row ?? element('div', '');
  const name = element('b', '', variables[x].name);
  name.title = variables[x].name;
  row.className = `variable ${role}`;
  row.replaceChildren(name, element('div', '', ...chips.map(([fate, text]) => element('span', `value ${fate}`, text))));
  return {row, looks};
}

/** A long model shows the variables that play a part in this step, and then the first of the rest. */
function variablesToShow(moment) {
  const all = [...variables.keys()];
  if (all.length <= MOST_ROWS) return all;
  const inPlay = all.filter(x => moment.role(x));
  const leading = inPlay.filter(x => ['chosen', 'failed'].includes(moment.role(x)));
  return [...new Set([...leading, ...inPlay, ...all.slice(0, MOST_ROWS)])].slice(0, MOST_ROWS).sort((a, b) => a - b);
}

function showDomains(moment) {
  const table = byId('domains');
  const xs = variablesToShow(moment);
  const sameRows = xs.length === rowsShown.size && xs.every(x => rowsShown.has(x));
  rowsShown = new Map(xs.map(x => [x, rowOf(x, moment)]));
  if (!sameRows) table.replaceChildren(...[...rowsShown.values()].map(({row}) => row));
  byId('omitted').hidden = xs.length === variables.length;
  byId('omitted').textContent = `${xs.length} of the ${grouped(variables.length)} variables, with those that this step concerns.`;
  const focus = table.querySelector('.variable.failed') ?? table.querySelector('.variable.chosen');
  if (focus) table.scrollTop = clamp(table.scrollTop, focus.offsetTop + focus.offsetHeight - table.clientHeight, focus.offsetTop);
}
