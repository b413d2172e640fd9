import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

interface Look {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: LucideIcon;
}

function classOf({ variant = 'secondary', size = 'medium' }: Look, extra: string | undefined): string {
  return classNames(styles.button, styles[variant], styles[size], extra);
}

type ButtonProps = Look & ComponentProps<'button'> & { readonly busy?: boolean };

/** A `busy` button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export function Button({ variant, size, icon: Icon, busy, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classOf({ variant, size }, className)}
      aria-busy={busy || undefined}
      {...rest}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {Icon && <Icon size="1.2em" />}
      {children}
    </button>
  );
}

type LinkProps = Look & Omit<ComponentProps<'a'>, 'ref'> & { readonly href: string };

/** A link that looks like a button. With `download` it fetches a file; without, it moves within the app. */
export function ButtonLink({ variant, size, icon: Icon, className, children, ...rest }: LinkProps): ReactNode {
  const Anchor = rest.download ? 'a' : Link;
  return (
    <Anchor className={classOf({ variant, size }, className)} {...rest}>
      {Icon && <Icon size="1.2em" />}
      {children}
    </Anchor>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & { readonly icon: LucideIcon; readonly label: string };

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}

export function IconLink({ label, ...rest }: { icon: LucideIcon; label: string; href: string }): ReactNode {
  return <ButtonLink variant="quiet" aria-label={label} title={label} className={styles.square} {...rest} />;
}
