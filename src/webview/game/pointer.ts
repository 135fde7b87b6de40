export { PointerInput } from '../board/pointer';
