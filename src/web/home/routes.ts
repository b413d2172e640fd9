import type { Route } from '../shell/route.ts';
import HomeScreen from './home-screen.tsx';

// Not lazy: nearly every visit starts here.
export const routes: Route[] = [{ path: '/', screen: HomeScreen, section: 'play' }];
