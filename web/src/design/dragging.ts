// What every `DndContext` shares. Without a pointer, a thing is moved from its dialog.

import { MouseSensor, TouchSensor, useSensor } from "@dnd-kit/core";

/** The library's own announcements are in English. */
const silent = () => undefined;
const accessibility = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  screenReaderInstructions: { draggable: "" },
};

/** Return the props for a `DndContext`: what starts a drag, by mouse and by touch. */
export function useDragging() {
  const sensors = [
    useSensor(MouseSensor, { activationConstraint: { distance: 5 } }),
    // A finger that moves at once is scrolling.
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  ];
  return { sensors, accessibility };
}
