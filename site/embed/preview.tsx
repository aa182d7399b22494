import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from './framed.ts';

/** The preview is as narrow as a phone, where an embed is tallest. A roll's result needs this much more. */
const roomForResult = 220;

interface Props {
  /** Where it starts. It is not loaded again when this changes. */
  address: string;
  /** The height that a frame needs, for a result and for all that has been tried here. */
  onHeight: (height: number) => void;
  onMessage: (message: Message) => void;
}

export function Preview({ address, onHeight, onMessage }: Props): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [start] = useState(address);
  const [shownHeight, showHeight] = useState(300);
  useLayoutEffect(() => {
    let [untouchedHeight, isTouched] = [0, false];
    const listen = ({ source, data }: MessageEvent<Message | null>): void => {
      if (source !== frame.current?.contentWindow || !data?.sealawyer) return;
      if (data.sealawyer !== 'height') return onMessage(data);
      isTouched ||= document.activeElement === frame.current;
      if (!isTouched) untouchedHeight = data.height;
      showHeight(data.height);
      onHeight(Math.ceil(Math.max(untouchedHeight + roomForResult, data.height) / 10) * 10);
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  return <iframe ref={frame} title="Preview" src={start} sandbox="allow-scripts allow-forms" height={shownHeight} />;
}
