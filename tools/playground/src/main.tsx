/// <reference types="vite/client" />
import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import { render } from 'preact';
import { App } from './app.tsx';
import './styles/page.css';
import './styles/controls.css';
import './styles/editor.css';
import './styles/results.css';
import './styles/inspector.css';
import './styles/workbench.css';

render(<App />, document.body);
