/* The script inside the embed of a ruleset's sheets. */
import { render } from 'preact';
import type { SheetsSlice } from '../../src/render/sheets/sheets-slice.ts';
import { followPublished } from '../campaign/published.ts';
import { startEmbed } from '../embed/framed.ts';
import { Desk } from './desk.ts';
import { SheetsView } from './sheets-view.tsx';

const [root, json] = startEmbed();
const slice = JSON.parse(json) as SheetsSlice;
const desk = new Desk(slice, '_blank');
void followPublished(desk.store, slice.published, slice.standing);
render(<SheetsView desk={desk} />, root);
