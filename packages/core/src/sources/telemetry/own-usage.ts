export const USAGE_HOLDERS = ['usage'];
