import { Screen } from '../ui/screen.js';
import { stage } from '../ui/stage.js';

export default class extends Screen {
  /** @override */
  render() {
    return stage({ board: '', panel: '' });
  }
}
