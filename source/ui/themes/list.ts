export {colourBlindTheme} from './colour-blind.js';
export {defaultTheme} from './default.js';
export {highContrastTheme} from './high-contrast.js';
export {lightTheme} from './light.js';
