/** The address of the element's files as a zip. The one-file application has a `data:` address here: see ci/web/single.js. */
export default 'damier-element.zip';
