// Other packages may use only what is listed here.
export { connect } from './connect.ts';
