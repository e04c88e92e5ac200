export default {
  // Needed only while `storylens` is a link to a folder that has a React of its own.
  resolve: { dedupe: ['react'] },
  server: { fs: { allow: ['../..'] } },
};
