// What plugins.js lets the sources import, for the type checker.

declare module '*.css' {
  const minifiedText: string;
  export default minifiedText;
}
declare module '*.svg' {
  const text: string;
  export default text;
}
declare module '*.pdn' {
  const text: string;
  export default text;
}
declare module 'file:*' {
  const relativeUrl: string;
  export default relativeUrl;
}
declare module 'packed:*' {
  const base64OfGzip: string;
  export default base64OfGzip;
}
declare module 'text:*' {
  const text: string;
  export default text;
}
