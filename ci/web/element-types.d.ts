// The types of `damier/element`. JSDoc can declare neither a tag name nor events.
import type { Move, Outcome } from '../../wasm/types.js';

export interface DamierBoardEventMap extends Omit<HTMLElementEventMap, 'error'> {
  move: CustomEvent<{ move: Move; fen: string }>;
  gameover: CustomEvent<Outcome>;
  solved: CustomEvent<{ mistakes: number }>;
  error: CustomEvent<{ code: string; message: string; line: number | null; column: number | null }>;
}

/** `<damier-board>`, which is driven by its attributes. Undefined where there is no DOM. */
export declare class DamierBoard extends HTMLElement {
  addEventListener<Type extends keyof DamierBoardEventMap>(
    type: Type,
    listener: (this: DamierBoard, event: DamierBoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'damier-board': DamierBoard;
  }
}
