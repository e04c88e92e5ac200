const REPORTED_EVENTS = ['view', 'progress', 'complete', 'touchpoint', 'entered', 'won'];
const CHOICE_KEY = 'analytics';

const banner = document.querySelector('#banner');
const widgets = document.querySelectorAll('storylens-player, storylens-prize-card');
let tracking = 'off';

/** @param {'on' | 'off'} choice */
function applyChoice(choice) {
  tracking = choice;
  for (const widget of widgets) widget.setAttribute('tracking', choice);
}

// The events fire whatever `tracking` is, so the page decides what becomes of them.
window.dataLayer ??= [];
for (const name of REPORTED_EVENTS) {
  document.addEventListener(`storylens-${name}`, ({ detail }) => {
    if (tracking !== 'on') return;
    const entry = { event: `storylens_${name}`, ...detail };
    window.dataLayer.push(entry);
    showEntry(entry);
  });
}

for (const button of banner.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    applyChoice(button.value);
    banner.hidden = true;
    localStorage.setItem(CHOICE_KEY, button.value);
  });
}

document.querySelector('#reconsider').addEventListener('click', () => {
  banner.hidden = false;
  banner.querySelector('button').focus();
});

const earlierChoice = localStorage.getItem(CHOICE_KEY);
if (earlierChoice) applyChoice(earlierChoice);
else banner.hidden = false;

/** Only so that this example has something to show. */
function showEntry({ event, ...detail }) {
  const row = document.createElement('li');
  const name = document.createElement('strong');
  name.append(event);
  row.append(name, ` ${JSON.stringify(detail)}`);
  document.querySelector('#log').prepend(row);
}
