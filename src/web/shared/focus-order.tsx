import type { JSX } from 'preact';
import type { Orders } from '../../analysis/computer/orders.ts';
import { Stepper } from '../ui/stepper.tsx';

type Focus = NonNullable<Orders['focus']>;

export function FocusOrder({ value, onChange }: { value: Focus; onChange(value: Focus): void }): JSX.Element {
  return (
    <div class="steppers">
      <Stepper
        label="Up to TN"
        min={5}
        max={200}
        step={5}
        value={value.upToTn}
        onChange={(upToTn) => onChange({ ...value, upToTn })}
      />
      <Stepper
        label="Paying for at most"
        min={0}
        max={20}
        value={value.payForAtMost}
        onChange={(payForAtMost) => onChange({ ...value, payForAtMost })}
      />
    </div>
  );
}
