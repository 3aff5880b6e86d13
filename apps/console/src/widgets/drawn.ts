import type { DataOf, Widget, WidgetData } from '@exaops/views/spec';

/** What each kind of widget is given. */
export interface Drawn<Kind extends WidgetData['kind']> {
  widget: Pick<Widget, 'title' | 'warning' | 'critical'>;
  data: DataOf<Kind>;
}
