const snippet = document.querySelector('#snippet');
const result = document.querySelector('#result');

// Unlike `innerHTML`, a contextual fragment runs its scripts, as a page's own HTML would.
snippet.addEventListener('input', () => {
  result.replaceChildren(document.createRange().createContextualFragment(snippet.value));
});
