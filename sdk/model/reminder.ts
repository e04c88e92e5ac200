export interface Reminder {
  id: string;
  date: number;
  ownerId: string;
  title: string;
  url: string;
}
