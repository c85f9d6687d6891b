// Takes the place of unzip-stream, one of whose dependencies has no licence. The Action never has the toolkit unpack.
export default {};
