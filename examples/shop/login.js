// The shop's server writes the token into the page. Logging in or out changes it without a reload.
const account = document.getElementById('account');
const drawer = document.querySelector('storylens-chat-drawer');

account.addEventListener('submit', async (event) => {
  event.preventDefault();
  const reply = await fetch(event.submitter.formAction, { method: 'POST' });
  const { name, token } = await reply.json();

  // One widget is enough: the token counts for all of the shop's widgets on the page.
  drawer.setAttribute('customer-token', token);

  document.getElementById('customer-name').textContent = name;
  account.open = false;
  account.querySelector('summary').focus();
});
